package dev.tenon.studio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.studio.project.Folder;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Who is let in, and to which files. */
class AccessTest {
  @TempDir Path outer;
  private Path folder;
  private Studio studio;
  private String host;
  private String root;

  @BeforeEach
  void start() throws IOException {
    folder = outer.resolve("project");
    Page.write(
        folder,
        Page.SALES,
        Page.descriptor("record Sale(String city) {}\nRows<Sale> run(Rows<Sale> sales);"));
    Page.write(outer, "Secret.java", "class Secret { int hunter2; }");
    Page.write(outer, "secret.csv", "city\nhunter2\n");
    Page.write(outer, "allowed.csv", "city\nOslo\n");
    studio = new Studio(folder, List.of(outer.resolve("allowed.csv")), 0, unused -> "");
    host = studio.address().getAuthority();
    root = studio.address().getPath();
  }

  @AfterEach
  void stop() {
    studio.close();
  }

  /** The JDK's client would not send another Host. */
  private String send(String request, String headers, String body) throws IOException {
    try (Socket socket = new Socket(studio.address().getHost(), studio.address().getPort())) {
      String length =
          headers.contains("Length")
              ? ""
              : "Content-Length: " + body.getBytes(UTF_8).length + "\r\n";
      socket
          .getOutputStream()
          .write(
              (request
                      + " HTTP/1.1\r\nConnection: close\r\n"
                      + headers
                      + "\r\n"
                      + length
                      + "\r\n"
                      + body)
                  .getBytes(UTF_8));
      socket.shutdownOutput();
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }

  private String post(String action, String json) throws IOException {
    return send(
        "POST " + root + action,
        "Host: " + host,
        "{\"method\": \"" + Page.METHOD + "\", " + json.replace('\'', '"') + "}");
  }

  private String feed(String file) throws IOException {
    return post("feed", "'name': 'sales', 'feed': {'format': 'Csv.of', 'file': '" + file + "'}");
  }

  @Test
  void everyRequestNeedsTheTokenAndItsOwnHostAndOrigin() throws IOException {
    assertThat(host).startsWith("127.0.0.1:");
    for (String request :
        List.of("GET %s", "GET %sapp.js", "GET %slib/preact", "GET %srun.html", "POST %spoll")) {
      String own = request.formatted(root);
      assertThat(send(own, "Host: " + host + "\r\nOrigin: http://" + host, ""))
          .startsWith("HTTP/1.1 200");
      assertThat(
              List.of(
                  send(request.formatted("/"), "Host: " + host, ""),
                  send(request.formatted(root.replaceFirst(".$", "0/")), "Host: " + host, ""),
                  send(own, "Host: rebound.example:" + studio.address().getPort(), ""),
                  send(own, "Host: " + host + "\r\nOrigin: http://127.0.0.1:1", ""),
                  send(own, "Host: " + host + "\r\nOrigin: null", "")))
          .allMatch(answer -> answer.startsWith("HTTP/1.1 403"));
    }
    try (Studio other = new Studio(folder, List.of(), 0, unused -> "")) {
      assertThat(other.address().getPath()).isNotEqualTo(root);
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void noFileOutsideTheFolderIsReadOrWrittenUnlessItWasNamed() throws IOException {
    Files.createSymbolicLink(folder.resolve("link"), outer);
    Files.createSymbolicLink(folder.resolve("linked.csv"), outer.resolve("secret.csv"));
    Files.createSymbolicLink(folder.resolve("dangling.csv"), outer.resolve("new.csv"));
    Files.createSymbolicLink(folder.resolve("data"), outer);

    for (String name :
        List.of(
            "../secret.csv",
            outer + "/secret.csv",
            "link/secret.csv",
            "linked.csv",
            "dangling.csv",
            "link/new/a.csv")) {
      assertThat(
              List.of(
                  feed(name),
                  post("new-pipeline", "'file': '" + name + "'"),
                  post("output", "'output': {'file': '" + name + "'}")))
          .allMatch(answer -> answer.contains("lies outside the folder"));
    }
    assertThat(
            List.of(
                post("file", "'file': '../Secret.java'"),
                post("text", "'file': 'link/Secret.java', 'text': ''"),
                send("POST " + root + "upload?a.csv", "Host: " + host, "city\n")))
        .allMatch(answer -> answer.contains("lies outside the folder"));
    assertThat(post("data-files", "'text': ''"))
        .contains("allowed.csv")
        .doesNotContain("linked.csv");
    assertThat(send("GET " + root + "../libraries.properties", "Host: " + host, ""))
        .startsWith("HTTP/1.1 404");

    feed("../allowed.csv");
    assertThat(post("preview", "'box': 'source.sales'")).contains("Oslo");
  }

  @Test
  void theChoicesThatCameWithAProjectAreHeldToTheFolderToo() throws IOException {
    Page.write(
        folder,
        "tenon-studio.json",
        "{'version': 1, 'methods': {'shop.Sales#run': {'parameters': {'sales': {'format': 'Csv.of', 'file': '../secret.csv'}}}}}"
            .replace('\'', '"'));

    assertThat(post("preview", "'box': 'source.sales'")).contains("lies outside the folder");
  }

  @Test
  void anUploadReplacesNothingAndHasALimit() throws IOException {
    assertThat(send("POST " + root + "upload?a%20b.csv", "Host: " + host, "first"))
        .endsWith("\"data/a b.csv\"");
    assertThat(send("POST " + root + "upload?a%20b.csv", "Host: " + host, "second"))
        .endsWith("\"data/a b-2.csv\"");
    assertThat(send("POST " + root + "upload?x%2F..%2F..%2Fa.csv", "Host: " + host, ""))
        .startsWith("HTTP/1.1 422");
    assertThat(
            send(
                "POST " + root + "upload?big.csv",
                "Host: " + host + "\r\nContent-Length: " + (Folder.LARGEST_UPLOAD + 1),
                ""))
        .contains("more than 2 GiB");

    assertThat(folder.resolve("data").toFile().list())
        .containsExactlyInAnyOrder("a b.csv", "a b-2.csv");
    assertThat(folder.resolve("data/a b.csv")).hasContent("first");
  }
}
