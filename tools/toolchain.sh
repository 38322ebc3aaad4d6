# shellcheck shell=bash

# Creates the conda environment of a file in a folder, unless that already holds it.
set_up_toolchain() {
    local file=$1 folder=$2 conda
    if cmp -s "$file" "$folder/environment.yml"; then return; fi
    conda=$(command -v micromamba || command -v mamba || command -v conda) || {
        echo "dev: install micromamba, mamba or conda first." >&2
        exit 2
    }
    echo "Setting up the toolchain in ${folder##*/}/" >&2
    rm -rf "$folder"
    "$conda" env create --quiet --yes --prefix "$folder" --file "$file" >&2 </dev/null || {
        echo "dev: ${conda##*/} could not install $file." >&2
        exit 2
    }
    cp "$file" "$folder/environment.yml"
}
