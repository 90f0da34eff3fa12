package io.splitwright.processor.diagnostic;

/** Stops the reading of a declaration that refers to something unknown, which another processor may yet generate. */
public final class Unresolved extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Site site;
    private final String what;

    public Unresolved(Site site, String what) {
        super(what, null, false, false);
        this.site = site;
        this.what = what;
    }

    public void addTo(Report report) {
        report.add(site, Problem.UNRESOLVED_TYPE, site.element().getSimpleName(), what);
    }
}
