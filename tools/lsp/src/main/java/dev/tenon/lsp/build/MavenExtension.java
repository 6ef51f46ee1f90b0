package dev.tenon.lsp.build;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.MavenExecutionException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.DefaultDependencyResolutionRequest;
import org.apache.maven.project.DependencyResolutionException;
import org.apache.maven.project.DependencyResolutionResult;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.DependencyNode;
import org.eclipse.aether.resolution.DependencyRequest;
import org.jspecify.annotations.Nullable;

/**
 * Runs inside the user's Maven, and writes the lines of a {@code BuildReport}. No plugin can do
 * that, as Maven gives a plugin no class path until the other modules are built.
 *
 * <p>Its class file is copied alone, so it may use no other class of Tenon, and have no nested one.
 */
public final class MavenExtension extends AbstractMavenLifecycleParticipant {
  // Maven sets these two.
  @Nullable ProjectDependenciesResolver resolver;
  @Nullable RepositorySystem repositories;

  private final List<String> lines = new ArrayList<>();

  /** Made by Maven. */
  public MavenExtension() {}

  @Override
  public void afterProjectsRead(MavenSession session) throws MavenExecutionException {
    Set<String> modules =
        session.getProjects().stream().map(MavenExtension::nameOf).collect(Collectors.toSet());
    for (MavenProject project : session.getProjects()) {
      tellSources(project);
      tellDependencies(project, session, modules);
      // So that the phase which follows runs nothing.
      project.getBuild().getPlugins().clear();
      project.getBuild().flushPluginMap();
    }
    try {
      Files.write(Path.of(session.getUserProperties().getProperty("tenon.report")), lines);
    } catch (IOException e) {
      throw new MavenExecutionException("cannot write the report", e);
    }
  }

  private static String nameOf(MavenProject project) {
    return project.getGroupId() + ":" + project.getArtifactId();
  }

  private static String nameOf(Artifact artifact) {
    return artifact.getGroupId() + ":" + artifact.getArtifactId();
  }

  private void tell(String set, String kind, Object value) {
    lines.add(set + "\t" + kind + "\t" + value.toString().replaceAll("[\\r\\n]+", " "));
  }

  private void tellSources(MavenProject project) {
    String main = nameOf(project);
    project.getCompileSourceRoots().forEach(root -> tell(main, "source", root));
    project.getTestCompileSourceRoots().forEach(root -> tell(main + ":test", "source", root));
    tell(main + ":test", "uses", main);
    settings(project, "org.codehaus.mojo:build-helper-maven-plugin", "sources")
        .forEach(
            added -> tell(main, "source", project.getBasedir().toPath().resolve(added.getValue())));
    File[] generated = new File(project.getBuild().getDirectory(), "generated-sources").listFiles();
    for (File folder : generated == null ? new File[0] : generated) {
      // What annotation processors write is made anew.
      if (folder.isDirectory() && !folder.getName().equals("annotations")) {
        tell(main, "source", folder);
      }
    }
  }

  private static Stream<Xpp3Dom> settings(MavenProject project, String pluginKey, String list) {
    Plugin plugin = project.getPlugin(pluginKey);
    return plugin == null
        ? Stream.of()
        : Stream.concat(Stream.of(plugin), plugin.getExecutions().stream())
            .map(ConfigurationContainer::getConfiguration)
            .filter(Objects::nonNull)
            .flatMap(configuration -> Stream.of(((Xpp3Dom) configuration).getChildren(list)))
            .flatMap(found -> Stream.of(found.getChildren()));
  }

  private void tellDependencies(MavenProject project, MavenSession session, Set<String> modules) {
    String main = nameOf(project);
    DependencyResolutionResult result;
    try {
      result =
          requireNonNull(resolver)
              .resolve(
                  new DefaultDependencyResolutionRequest(project, session.getRepositorySession())
                      .setResolutionFilter(
                          (node, parents) ->
                              node.getArtifact() == null
                                  || !modules.contains(nameOf(node.getArtifact()))));
    } catch (DependencyResolutionException e) {
      tell(main, "problem", String.valueOf(e.getMessage()));
      result = e.getResult();
    }
    if (result.getDependencyGraph() != null) {
      result.getDependencyGraph().getChildren().forEach(node -> tellModules(main, node, modules));
    }
    List<Xpp3Dom> processors =
        settings(
                project,
                "org.apache.maven.plugins:maven-compiler-plugin",
                "annotationProcessorPaths")
            .toList();
    for (var dependency : result.getResolvedDependencies()) {
      String set = dependency.getScope().equals("test") ? main + ":test" : main;
      if (dependency.getArtifact().getExtension().equals("jar")) {
        tell(set, "jar", dependency.getArtifact().getFile());
        if (processors.isEmpty()) {
          tell(set, "processor", dependency.getArtifact().getFile());
        }
      }
    }
    processors.forEach(path -> tellProcessor(project, session, path, modules));
  }

  private void tellModules(String main, DependencyNode node, Set<String> modules) {
    String used = nameOf(node.getArtifact());
    if (modules.contains(used)) {
      tell(main + ":test", "uses", used);
      if (node.getArtifact().getClassifier().equals("tests")) {
        tell(main + ":test", "uses", used + ":test");
      }
      if (!node.getDependency().getScope().equals("test")) {
        tell(main, "uses", used);
      }
    }
    node.getChildren().forEach(child -> tellModules(main, child, modules));
  }

  private void tellProcessor(
      MavenProject project, MavenSession session, Xpp3Dom path, Set<String> modules) {
    Map<String, String> parts =
        Stream.of(path.getChildren())
            .filter(part -> part.getValue() != null)
            .collect(Collectors.toMap(Xpp3Dom::getName, Xpp3Dom::getValue, (first, next) -> first));
    String name = parts.get("groupId") + ":" + parts.get("artifactId");
    if (modules.contains(name) || name.startsWith("dev.tenon:")) {
      return;
    }
    String version = parts.getOrDefault("version", managedVersion(project, name));
    Artifact artifact =
        new DefaultArtifact(
            parts.get("groupId"), parts.get("artifactId"), parts.get("classifier"), "jar", version);
    CollectRequest collect =
        new CollectRequest(
            new org.eclipse.aether.graph.Dependency(artifact, "runtime"),
            project.getRemoteProjectRepositories());
    try {
      requireNonNull(repositories)
          .resolveDependencies(session.getRepositorySession(), new DependencyRequest(collect, null))
          .getArtifactResults()
          .forEach(each -> tell(nameOf(project), "processor", each.getArtifact().getFile()));
    } catch (RepositoryException e) {
      tell(nameOf(project), "problem", String.valueOf(e.getMessage()));
    }
  }

  private static String managedVersion(MavenProject project, String name) {
    return Stream.ofNullable(project.getDependencyManagement())
        .flatMap(managed -> managed.getDependencies().stream())
        .filter(each -> name.equals(each.getGroupId() + ":" + each.getArtifactId()))
        .map(Dependency::getVersion)
        .findFirst()
        .orElse("");
  }
}
