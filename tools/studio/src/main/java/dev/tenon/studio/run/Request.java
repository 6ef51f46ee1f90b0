package dev.tenon.studio.run;

import dev.tenon.studio.project.Choices;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A job for the other process, which gets it as a line of JSON.
 *
 * @param classes in Base64, by their binary names
 * @param database a JDBC URL, or the empty string
 * @param output null for a preview
 */
public record Request(
    String job,
    Map<String, String> classes,
    List<String> classPath,
    String database,
    Choices.@Nullable Output output) {}
