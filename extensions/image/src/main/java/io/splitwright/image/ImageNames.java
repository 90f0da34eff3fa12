package io.splitwright.image;

import io.splitwright.runtime.BadRecordException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What the ending of a name promises about a file, beyond the formats of {@link ImageFormat}. */
public final class ImageNames {
    /** Camera raw and slide formats that have a TIFF's structure. Such a file passes for a TIFF. */
    private static final String LIKE_TIFF =
            "dng,cr2,nef,nrw,arw,sr2,srf,pef,srw,3fr,fff,erf,kdc,dcr,mef,mos,iiq,gpr,svs,ndpi,lsm,btf,tf8";

    private static final String LIKE_JPEG = "mpo,jps,jif,jfi,pjpeg,pjp";
    private static final String UNLIKE_ANY = "heic,heif,heics,heifs,hif,avif,avifs,jxl,jp2,j2k,j2c,jpf,jpx,jpm,jls,jxr,"
            + "wdp,hdp,bpg,flif,qoi,cr3,crw,raf,orf,rw2,rwl,raw,x3f,mrw,psd,psb,xcf,exr,hdr,tga,pcx,dds,ktx,ktx2,ico,"
            + "cur,icns,pbm,pgm,ppm,pnm,pam,pfm,xbm,xpm,wbmp,sgi,ras,pict,pct,dpx,mng,jng,jb2,jbig2,dcm,fits,svg,svgz,"
            + "wmf,emf";
    private static final String OTHER_IMAGES = LIKE_TIFF + "," + LIKE_JPEG + "," + UNLIKE_ANY;
    private static final String DOCUMENTS_AND_FILMS = "pdf,eps,ps,djvu,mp4,webm,mov,avi,mkv";

    /** For {@code include}: the names of images in formats that are not read, such as HEIC, AVIF and camera raw. */
    public static final String OTHER_FORMATS = "*.{" + OTHER_IMAGES + "}";

    private ImageNames() {}

    /** Whether a name ends in an image format, be that read or not. */
    public static boolean isImage(String path) {
        return ImageFormat.ofName(path).isPresent() || endsIn(path, OTHER_IMAGES);
    }

    /** The format to write for a name. Bytes in format {@code held} may keep it under a name that promises no other. */
    static ImageFormat toWrite(String path, Optional<ImageFormat> held) {
        boolean promisesAnother = endsIn(path, OTHER_IMAGES + "," + DOCUMENTS_AND_FILMS);
        return ImageFormat.ofName(path)
                .or(() -> held.filter(format -> !promisesAnother || passesFor(format, path)))
                .orElseThrow(() -> new BadRecordException("the name " + path
                        + (promisesAnother
                                ? " ends in a format that cannot be written"
                                : " does not say which format to write")
                        + "; end it in .png, .jpg, .bmp, .gif or .tiff"));
    }

    private static boolean passesFor(ImageFormat format, String path) {
        return (format == ImageFormat.TIFF && endsIn(path, LIKE_TIFF))
                || (format == ImageFormat.JPEG && endsIn(path, LIKE_JPEG));
    }

    private static boolean endsIn(String path, String endings) {
        int dot = path.lastIndexOf('.');
        return dot >= 0
                && List.of(endings.split(",", -1))
                        .contains(path.substring(dot + 1).toLowerCase(Locale.ROOT));
    }
}
