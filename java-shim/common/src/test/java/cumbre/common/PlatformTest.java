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
        assertThat(Platform.of(system, processor, musl).entry()).isEqualTo(library);
    }

    @ParameterizedTest
    @CsvSource({
        "/lib/ld-musl-x86_64.so.1, true",
        "/usr/lib/aarch64-linux-musl/libc.so, true",
        "/usr/lib/x86_64-linux-gnu/libc.so.6, false",
        "/usr/lib64/libc-2.17.so, false"
    })
    void muslIsKnownByTheFileThatIsLoaded(String file, boolean musl) {
        assertThat(Platform.isMusl("7f3a1c000000-7f3a1c014000 r--p 00000000 08:01 1234    " + file))
                .isEqualTo(musl);
    }

    @ParameterizedTest
    @CsvSource({"FreeBSD, amd64", "Linux, riscv64", "Windows 11, aarch64", "Windows 10, x86"})
    void anUnsupportedOneIsNamed(String system, String processor) {
        assertThatThrownBy(() -> Platform.of(system, processor, false))
                .isInstanceOf(CannotStartException.class)
                .hasMessageStartingWith("Cumbre does not run on " + system + " (" + processor + ")");
    }
}
