package com.example;

import static java.util.stream.Collectors.joining;

import io.splitwright.annotations.FormatJob;
import io.splitwright.annotations.GroupBy;
import io.splitwright.annotations.MapStep;
import io.splitwright.annotations.ReduceStep;
import java.util.List;

/** Joins the notes of each folder into one. */
@FormatJob
class Digest {
    @MapStep
    Note strip(Note note) {
        return new Note(note.path(), note.text().strip());
    }

    @GroupBy
    String folder(Note note) {
        return note.path().split("/", 2)[0];
    }

    @ReduceStep
    Note join(String folder, List<Note> notes) {
        return new Note(folder + ".txt", notes.stream().map(Note::text).sorted().collect(joining(", ")));
    }
}
