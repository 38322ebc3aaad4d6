# shellcheck shell=bash disable=SC2154
# Puts what is staged into dist/.

LARGEST_JAR=25000000

package_jars() {
    gradle --console=plain --quiet "-Pcumbre.native=$staged/natives" "-Pcumbre.protocol=$target/java-protocol" \
        "-Pcumbre.notices=$staged/notices" :paper:shadowJar :api:jar :load-check:jar </dev/null
    local jar=java-shim/paper/build/libs/cumbre.jar size
    size=$(stat --format=%s "$jar")
    if ((size >= LARGEST_JAR)); then
        echo "dev: the jar has $size bytes, and has to stay under $LARGEST_JAR." >&2
        exit 1
    fi
    java -jar java-shim/load-check/build/libs/load-check.jar "$jar" "$staged/load-check"
    cp "$jar" "dist/cumbre-$version.jar"
    cp "java-shim/api/build/libs/api-$version.jar" "dist/cumbre-api-$version.jar"
}

package_programs() {
    local folder archive
    for folder in "$staged"/programs/*; do
        cp -r LICENSE "$staged/notices" "$folder"
        archive=$PWD/dist/cumbre-$version-${folder##*/}
        case ${folder##*/} in
        windows-*) jar --create --no-manifest --file "$archive.zip" -C "$folder" . ;;
        *) (cd "$folder" && tar --create --gzip --owner=0 --group=0 --file "$archive.tar.gz" -- *) ;;
        esac
    done
}
