package io.splitwright.image;

import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;

/** Short ways into ImageIO's metadata trees. */
final class Nodes {
    private Nodes() {}

    static IIOMetadataNode tree(IIOMetadata metadata) {
        return (IIOMetadataNode) metadata.getAsTree(metadata.getNativeMetadataFormatName());
    }

    static IIOMetadataNode first(IIOMetadataNode tree, String element) {
        return (IIOMetadataNode) tree.getElementsByTagName(element).item(0);
    }
}
