/** Exported, so that lint looks at what the generated classes expose. */
module com.example.sales {
    requires transitive hadoop.client.api;
    requires transitive io.splitwright.runtime;
    requires static transitive io.splitwright.annotations;

    exports io.splitwright.sales;
}
