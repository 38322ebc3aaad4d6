plugins { id("cumbre.java") }

dependencies {
    api(project(":api"))
    api(project(":protocol"))
    api(libs.adventure.api)
    implementation(libs.adventure.gson)
    implementation(libs.adventure.legacy)
    implementation(libs.adventure.minimessage)
    implementation(libs.adventure.plain)
}

tasks.processResources {
    from(rootDir.resolve(providers.gradleProperty("cumbre.native").get())) { into("natives") }
}
