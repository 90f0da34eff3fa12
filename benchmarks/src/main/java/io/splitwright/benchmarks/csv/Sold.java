package io.splitwright.benchmarks.csv;

/** The columns of a {@link Sale}, in any dialect. */
interface Sold {
    long id();

    String city();

    String product();

    int quantity();

    double price();

    boolean paid();

    long timestamp();

    /** A number that depends on every field, and costs little beside parsing them. */
    default long checksum() {
        String city = city();
        String product = product();
        long text =
                city.length() + city.charAt(0) * 31L + product.length() * 961L + product.charAt(product.length() - 1);
        return (id() * 31 + text) * 31
                + quantity()
                + Double.doubleToRawLongBits(price())
                + (paid() ? 7 : 0)
                + timestamp();
    }
}
