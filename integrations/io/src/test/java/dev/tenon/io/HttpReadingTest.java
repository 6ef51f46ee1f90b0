package dev.tenon.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Progress;
import dev.tenon.Rows;
import dev.tenon.internal.format.Addressed;
import dev.tenon.io.FileServer.Kind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** URLs on servers that work, whatever they can do. */
class HttpReadingTest extends WithFileServer {
  @TempDir Path folder;

  private static byte[] gzipped(String... members) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (String member : members) {
      try (GZIPOutputStream packed = new GZIPOutputStream(bytes)) {
        packed.write(member.getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  @ParameterizedTest
  @EnumSource
  void aFileIsFetchedOnceInAFewRequests(Kind kind) {
    server.kind = kind;

    assertThat(Engine.local().threads(4).toList(CSV.read(url))).isEqualTo(MEMBERS);

    assertThat(server.sentBytes.get()).isLessThanOrEqualTo(server.file.length + (1 << 16));
    assertThat(server.requests).hasSizeLessThan(10);
    assertThat(server.targets).allMatch(target -> target.getQuery().equals(url.getQuery()));
  }

  @ParameterizedTest
  @EnumSource
  void jsonIsReadAndSoIsAnEmptyFile(Kind kind) {
    server.kind = kind;
    var array = Json.array(MemberSchema.INSTANCE);
    var lines = Json.lines(MemberSchema.INSTANCE);

    server.file = Outcome.written(MEMBERS, array::write).getBytes(UTF_8);
    assertThat(array.read(url).toList()).isEqualTo(MEMBERS);
    server.file = Outcome.written(MEMBERS, lines::write).getBytes(UTF_8);
    assertThat(lines.read(url).toList()).isEqualTo(MEMBERS);
    server.file = new byte[0];
    assertThat(lines.read(url).toList()).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void theExtensionIsSeenBeforeAQueryAndEveryGzipMemberIsRead(Kind kind) throws IOException {
    server.kind = kind;
    server.file = gzipped(TEXT.split("(?<=9,9\n)"));

    assertThat(CSV.read(signed("members.csv.gz")).toList()).isEqualTo(MEMBERS);
  }

  @ParameterizedTest
  @EnumSource
  void aBodyThatTheServerPackedIsUnpackedOnce(Kind kind) throws IOException {
    server.kind = kind;
    server.file = gzipped(TEXT);
    server.furtherHeaders = headers -> headers.add("Content-Encoding", "gzip");

    assertThat(CSV.read(url).toList()).isEqualTo(MEMBERS);
    assertThat(CSV.read(signed("members.csv.gz")).toList()).isEqualTo(MEMBERS);
  }

  @ParameterizedTest
  @EnumSource
  void aBadRowHasItsPlaceAndItsRecordAndNoSecret(Kind kind) throws IOException {
    server.kind = kind;
    server.file = (TEXT + "Bob,old\n").getBytes(UTF_8);
    List<Problem> problems = new ArrayList<>();
    Path rejects = folder.resolve("rejects.csv");

    List<Member> good =
        Engine.local().onBadRow(problems::add).rejectsTo(rejects).toList(CSV.read(url));

    assertThat(good).isEqualTo(MEMBERS);
    assertThat(problems).hasSize(1);
    assertThat(problems.get(0).toString()).startsWith(server.url("members.csv") + ":200002: ");
    assertThat(problems.get(0).raw()).isEqualTo("Bob,old");
    assertThat(Files.readString(rejects)).contains("Bob,old").doesNotContain(SECRET);
  }

  @ParameterizedTest
  @EnumSource(names = {"RANGES", "WHOLE"})
  void progressKnowsTheSize(Kind kind) {
    server.kind = kind;
    List<Progress> told = new ArrayList<>();

    assertThat(Engine.local().onProgress(told::add).toList(CSV.read(url))).isEqualTo(MEMBERS);

    Progress last = told.get(told.size() - 1);
    assertThat(last.bytesInAll()).hasValue(server.file.length);
    assertThat(last.bytesRead()).isEqualTo(server.file.length);
  }

  @Test
  void rowsComeBeforeTheBodyHasEnded() {
    server.kind = Kind.CHUNKED_WITH_NO_VERSION;
    server.replies = unused -> server.stallingAfter(server.file.length - 1);

    try (Stream<Member> rows = Engine.local().stream(CSV.read(url))) {
      assertThat(rows.limit(3)).isEqualTo(MEMBERS.subList(0, 3));
    }
    assertThat(server.requests).hasSize(1);
  }

  @Test
  void oneRunReadsOneVersionAndTheNextReadsAnew() {
    server.kind = Kind.CHUNKED_WITH_NO_VERSION;
    server.replies =
        number -> {
          server.file = ("name,age\nAnn," + number + "\n").getBytes(UTF_8);
          return server.normally();
        };
    Rows<Member> rows = CSV.read(url, signed("other.csv"), url);

    assertThat(rows.toList()).map(Member::age).containsExactly(0, 1, 0);
    assertThat(rows.toList()).map(Member::age).containsExactly(2, 3, 2);
  }

  @Test
  void theLoginGoesToTheFirstServerAndNotToOneItRedirectsTo() throws IOException {
    try (FileServer other = new FileServer()) {
      other.file = server.file;
      server.replies =
          number ->
              number % 2 == 0
                  ? FileServer.status(302, "Location", "?moved")
                  : FileServer.status(307, "Location", other.url("elsewhere"));

      assertThat(CSV.read(url).toList()).isEqualTo(MEMBERS);

      String login = Base64.getEncoder().encodeToString(("ann:" + SECRET).getBytes(UTF_8));
      assertThat(server.targets.get(1)).hasToString("/members.csv?moved");
      assertThat(server.requests)
          .map(headers -> headers.getFirst("Authorization"))
          .containsOnly("Basic " + login);
      assertThat(other.requests).isNotEmpty().noneMatch(each -> each.containsKey("Authorization"));
    }
  }

  @Test
  void httpsNeedsATrustedCertificateAndIsNeverLeftForHttp() throws Exception {
    SSLContext tls = selfSigned();
    SSLContext usual = SSLContext.getDefault();
    try (FileServer secure = FileServer.secure(tls)) {
      secure.file = server.file;
      URI own = secure.url("members.csv?signature=" + SECRET);

      assertThat(failureOf(own)).contains("certificate is not trusted");
      SSLContext.setDefault(tls);
      assertThat(CSV.read(own).toList()).isEqualTo(MEMBERS);
      secure.replies = unused -> FileServer.status(302, "Location", url);
      assertThat(failureOf(own)).endsWith("it is redirected from https to a URL that is not");
      assertThat(server.requests).isEmpty();
    } finally {
      SSLContext.setDefault(usual);
    }
  }

  private SSLContext selfSigned() throws Exception {
    Path file = folder.resolve("keys.p12");
    String password = "only-for-this-test";
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                "-keystore",
                file.toString(),
                "-storepass",
                password));
    command.addAll(
        List.of("-genkeypair -keyalg EC -dname CN=test -ext san=ip:127.0.0.1".split(" ")));
    assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
    KeyStore store = KeyStore.getInstance(file.toFile(), password.toCharArray());
    KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
    keys.init(store, password.toCharArray());
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(store);
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
    return tls;
  }

  @Test
  void whatHttpCannotDoIsRefusedBeforeAnyRequest() {
    Rows<Member> rows = Rows.of(List.of(Member.ANN));

    assertThat(failureOf(() -> rows.writeTo(CSV.write(url)))).contains("http: can only be read");
    assertThat(failureOf(() -> rows.writeTo(CSV.partitionBy("age").write(url))))
        .contains("http: can only be read");
    assertThat(failureOf(() -> assertThat(CSV.read(url, "*.csv").toList()).isNull()))
        .contains("HTTP cannot list a folder");
    assertThat(server.requests).isEmpty();
  }

  @Test
  void anAddressForLineageHasNoSecret() {
    assertThat(((Addressed) CSV.write(url)).addresses())
        .map(Addressed.Address::system)
        .containsExactly(server.url("members.csv").toString());
  }

  @Test
  void anS3UriSaysWhichJarItNeeds() {
    assertThat(failureOf(URI.create("s3://key:" + SECRET + "@bucket/members.csv")))
        .startsWith("cannot open s3://bucket/members.csv: ")
        .contains("put dev.tenon:tenon-s3 on the class path");
  }
}
