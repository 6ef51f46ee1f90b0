package dev.tenon.openlineage;

import static java.util.Objects.requireNonNull;

import dev.tenon.Rows;
import dev.tenon.RunListener;
import dev.tenon.RunReport;
import dev.tenon.Sink;
import dev.tenon.Writes;
import dev.tenon.internal.Passwords;
import dev.tenon.internal.plan.PlanNode;
import io.openlineage.client.OpenLineage;
import io.openlineage.client.OpenLineage.RunEvent;
import io.openlineage.client.OpenLineage.RunEvent.EventType;
import io.openlineage.client.utils.DatasetIdentifier;
import io.openlineage.client.utils.UUIDUtils;
import java.net.URI;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.IdentityHashMap;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * Tells of each run as OpenLineage events: {@code START}, and then {@code COMPLETE} or {@code
 * FAIL}. It is an immutable value: each option returns a changed copy.
 *
 * <pre>{@code
 * Engine.local().listener(LineageEvents.of("finance", "revenue", client::emit)).run(rows, sink);
 * }</pre>
 */
public final class LineageEvents implements RunListener {
  private static final OpenLineage MODEL =
      new OpenLineage(URI.create("pkg:maven/dev.tenon/tenon-openlineage"));

  private final String namespace;
  private final String job;
  private final Consumer<RunEvent> emit;
  private final IdentityHashMap<Object, DatasetIdentifier> named;

  private LineageEvents(
      String namespace,
      String job,
      Consumer<RunEvent> emit,
      IdentityHashMap<Object, DatasetIdentifier> named) {
    this.namespace = namespace;
    this.job = job;
    this.emit = emit;
    this.named = named;
  }

  /** Gives the events of the job of this namespace and name to a consumer. */
  public static LineageEvents of(String namespace, String job, Consumer<RunEvent> emit) {
    return new LineageEvents(
        requireNonNull(namespace, "namespace"),
        requireNonNull(job, "job"),
        requireNonNull(emit, "emit"),
        new IdentityHashMap<>());
  }

  /**
   * Names the dataset that a source's rows come from, such as the table behind a query.
   *
   * @throws IllegalArgumentException if they come from a descriptor's method, and not from a source
   */
  public LineageEvents input(Rows<?> rows, String namespace, String name) {
    if (PlanNode.of(rows).beginning() instanceof PlanNode.Scan<?> scan) {
      return naming(scan.source(), namespace, name);
    }
    throw new IllegalArgumentException(
        "`" + name + "` must name the rows of a source, and these have been through steps");
  }

  /** Names the dataset that a sink writes. */
  public LineageEvents output(Sink<?> sink, String namespace, String name) {
    return naming(requireNonNull(sink, "sink"), namespace, name);
  }

  private LineageEvents naming(Object end, String space, String name) {
    IdentityHashMap<Object, DatasetIdentifier> more = new IdentityHashMap<>(named);
    more.put(
        end,
        new DatasetIdentifier(requireNonNull(name, "name"), requireNonNull(space, "namespace")));
    return new LineageEvents(namespace, job, emit, more);
  }

  @Override
  public Ending started(Writes writes) {
    UUID run = UUIDUtils.generateNewUUID();
    Facets facets = new Facets(MODEL, new DatasetNames(namespace, job, named), writes);
    Consumer<OpenLineage.RunEventBuilder> send =
        event ->
            emit.accept(
                event
                    .eventTime(ZonedDateTime.now(ZoneOffset.UTC))
                    .job(MODEL.newJobBuilder().namespace(namespace).name(job).build())
                    .inputs(facets.inputs())
                    .outputs(facets.outputs())
                    .build());
    send.accept(event(EventType.START, run, MODEL.newRunFacetsBuilder()));
    return new Ending() {
      @Override
      public void succeeded(RunReport report) {
        send.accept(event(EventType.COMPLETE, run, MODEL.newRunFacetsBuilder()));
      }

      @Override
      public void failed(Throwable failure) {
        OpenLineage.ErrorMessageRunFacet error =
            MODEL
                .newErrorMessageRunFacetBuilder()
                .message(Passwords.masked(failure.toString()))
                .programmingLanguage("JAVA")
                .build();
        send.accept(event(EventType.FAIL, run, MODEL.newRunFacetsBuilder().errorMessage(error)));
      }
    };
  }

  private static OpenLineage.RunEventBuilder event(
      EventType type, UUID run, OpenLineage.RunFacetsBuilder facets) {
    return MODEL.newRunEventBuilder().eventType(type).run(MODEL.newRun(run, facets.build()));
  }
}
