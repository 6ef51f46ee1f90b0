package dev.tenon.maven.plugin;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/**
 * Starts Tenon Studio in the project's folder, in a JVM of its own, and waits until it is ended.
 */
@Mojo(name = "studio", aggregator = true, requiresProject = false)
public final class StudioMojo extends AbstractMojo {
  /** The folder to work in. */
  @Parameter(property = "tenon.folder", defaultValue = "${session.executionRootDirectory}")
  private File folder = new File("");

  /** The port on 127.0.0.1, or 0 for a free one. */
  @Parameter(property = "tenon.port", defaultValue = "0")
  private int port;

  /** Whether only to print the address. */
  @Parameter(property = "tenon.noBrowser", defaultValue = "false")
  private boolean noBrowser;

  /** Files outside the folder that may be used. */
  @Parameter(property = "tenon.allow")
  private List<File> allow = List.of();

  @Parameter(defaultValue = "${plugin.artifacts}", readonly = true)
  private List<Artifact> jars = List.of();

  /** Made by Maven. */
  public StudioMojo() {}

  @Override
  public void execute() throws MojoExecutionException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("dev.tenon.cli.Main", "studio", "--port=" + port));
    allow.forEach(file -> command.add("--allow=" + file));
    if (noBrowser) {
      command.add("--no-browser");
    }
    command.add(folder.getAbsolutePath());
    ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
    builder
        .environment()
        .put(
            "CLASSPATH",
            jars.stream()
                .map(jar -> jar.getFile().getPath())
                .collect(Collectors.joining(File.pathSeparator)));
    try {
      Process studio = builder.start();
      Runtime.getRuntime().addShutdownHook(new Thread(studio::destroy));
      if (studio.waitFor() == 1) {
        throw new MojoExecutionException("Studio did not start, for the reason above.");
      }
    } catch (IOException e) {
      throw new MojoExecutionException("Studio did not start.", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
