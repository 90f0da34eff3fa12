package io.splitwright.runtime.format.schema;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the few instructions that implicit constructors and accessors consist of. A library for it would join users' class paths. */
final class MethodSteps {
    private static final int TEXT = 1;

    /** The bytes of each other kind of constant, by its tag. */
    private static final int[] CONSTANT_SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private final DataInputStream in;
    private final Map<Integer, String> texts = new HashMap<>();
    private final Map<Integer, ByteBuffer> constants = new HashMap<>();
    private final Map<String, List<String>> methods = new HashMap<>();

    private MethodSteps(DataInputStream in) {
        this.in = in;
    }

    /** The steps of each method, by its name and descriptor, up to the first other instruction. None without a class file. */
    static Map<String, List<String>> of(Class<?> type) {
        try (InputStream file = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            return file == null ? Map.of() : new MethodSteps(new DataInputStream(new BufferedInputStream(file))).read();
        } catch (IOException | RuntimeException e) {
            return Map.of();
        }
    }

    private Map<String, List<String>> read() throws IOException {
        in.skipNBytes(8); // The magic number and the version.
        for (int index = 1, count = in.readUnsignedShort(); index < count; index++) {
            int tag = in.readUnsignedByte();
            if (tag == TEXT) {
                texts.put(index, in.readUTF());
            } else {
                constants.put(index, ByteBuffer.wrap(in.readNBytes(CONSTANT_SIZES[tag])));
                index += CONSTANT_SIZES[tag] / 8; // A long takes two places.
            }
        }
        in.skipNBytes(6); // The flags, the class and its superclass.
        in.skipNBytes(2L * in.readUnsignedShort());
        readMembers();
        readMembers();
        return methods;
    }

    /** Reads the fields or the methods. */
    private void readMembers() throws IOException {
        for (int left = in.readUnsignedShort(); left > 0; left--) {
            in.skipNBytes(2);
            String member = texts.get(in.readUnsignedShort()) + texts.get(in.readUnsignedShort());
            for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
                boolean isCode = "Code".equals(texts.get(in.readUnsignedShort()));
                ByteBuffer attribute = ByteBuffer.wrap(in.readNBytes(in.readInt()));
                if (isCode) {
                    methods.put(member, steps(attribute.slice(8, attribute.getInt(4))));
                }
            }
        }
    }

    private List<String> steps(ByteBuffer code) {
        List<String> steps = new ArrayList<>();
        for (String step = ""; code.hasRemaining() && !step.equals("other"); steps.add(step)) {
            step = step(code);
        }
        return steps;
    }

    private String step(ByteBuffer code) {
        int opcode = code.get() & 0xff;
        if (opcode >= 21 && opcode <= 45) {
            return "load " + (opcode <= 25 ? code.get() & 0xff : (opcode - 26) % 4);
        }
        return switch (opcode) {
            case 172, 173, 174, 175, 176, 177 -> "return";
            case 180 -> "get " + nameOf(code.getChar());
            case 181 -> "put " + nameOf(code.getChar());
            case 183 -> "<init>".equals(nameOf(code.getChar())) ? "super" : "other";
            default -> "other";
        };
    }

    private @Nullable String nameOf(int member) {
        int nameAndType = Objects.requireNonNull(constants.get(member)).getChar(2);
        return texts.get(
                (int) Objects.requireNonNull(constants.get(nameAndType)).getChar(0));
    }
}
