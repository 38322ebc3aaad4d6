package cumbre.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, amd64, false, linux-x86_64/libcumbre.so",
        "Linux, aarch64, false, linux-aarch64/libcumbre.so",
        "Linux, amd64, true, linux-musl-x86_64/libcumbre.so",
        "Linux, aarch64, true, linux-musl-aarch64/libcumbre.so",
        "Mac OS X, x86_64, false, macos-x86_64/libcumbre.dylib",
        "Mac OS X, aarch64, false, macos-aarch64/libcumbre.dylib",
        "Windows Server 2022, amd64, false, windows-x86_64/cumbre.dll"
    })
    void eachHasItsLibrary(String system, String processor, boolean musl, String library) throws Exception {
        assertThat(Platform.of(system, processor, musl).resource()).isEqualTo("/natives/" + library);
    }

    @ParameterizedTest
    @CsvSource({"FreeBSD, amd64", "Linux, riscv64", "Windows 11, aarch64", "Windows 10, x86"})
    void anUnsupportedOneIsNamed(String system, String processor) {
        assertThatThrownBy(() -> Platform.of(system, processor, false))
                .isInstanceOf(CannotStartException.class)
                .hasMessageStartingWith("Cumbre does not run on " + system + " (" + processor + ")");
    }
}
