package io.splitwright.cookbook.positional;

import static org.assertj.core.api.Assertions.assertThat;

import io.splitwright.cookbook.support.Recipes;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompanyFileTest {
    @TempDir
    Path folder;

    @Test
    void eachContactHasItsCompanyAndACopyIsTheSameFile() throws Exception {
        Path file = Recipes.publicData("mainframe/test5b_data/COMP.DETAILS.FEB02.DATA.RDW.BE.dat");
        List<CompanyFile> records = Recipes.read(new CompanyFileInputFormat(), file);

        assertThat(records).hasSize(1000);
        assertThat(records.stream()
                        .map(CompanyFile::segment)
                        .filter(CompanyFile.Contact.class::isInstance)
                        .map(CompanyFile.Contact.class::cast))
                .isNotEmpty()
                .allSatisfy(contact -> assertThat(contact.company().id()).isEqualTo(contact.companyId()));
        CompanyFileFiles.write(folder.resolve("copy"), records);
        assertThat(folder.resolve("copy")).hasSameBinaryContentAs(file);
    }
}
