package io.splitwright.example.image;

import io.splitwright.annotations.Content;
import io.splitwright.annotations.FilePath;
import io.splitwright.annotations.OnBadRecord;
import io.splitwright.annotations.SplitPolicy;
import io.splitwright.annotations.WholeFileInput;
import io.splitwright.image.EncodedImage;
import io.splitwright.image.ImageNames;

/** An image file. However many are bad, or in a format that is not read, the others are converted. */
@WholeFileInput(include = {"*.{jpg,jpeg,jpe,jfif,png,apng,bmp,dib,gif,tif,tiff,webp}", ImageNames.OTHER_FORMATS})
@SplitPolicy(maxSize = "64MiB")
@OnBadRecord(value = OnBadRecord.Action.SKIP, maxShare = 1)
public record Photo(@FilePath String path, @Content EncodedImage image) {}
