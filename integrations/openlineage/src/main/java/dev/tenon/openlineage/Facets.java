package dev.tenon.openlineage;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.tenon.Outline.Use;
import dev.tenon.Source;
import dev.tenon.Writes;
import dev.tenon.internal.plan.PlanNode;
import dev.tenon.internal.plan.WriteList;
import dev.tenon.internal.report.Uses;
import dev.tenon.openlineage.DatasetNames.Dataset;
import io.openlineage.client.OpenLineage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The inputs and outputs of one run, with their schema and column-lineage facets. */
final class Facets {
  private final OpenLineage model;
  private final DatasetNames datasets;
  private final Map<Dataset, OpenLineage.InputDataset> inputs = new LinkedHashMap<>();
  private final List<OpenLineage.OutputDataset> outputs = new ArrayList<>();

  Facets(OpenLineage model, DatasetNames datasets, Writes writes) {
    this.model = model;
    this.datasets = datasets;
    for (WriteList.Entry<?> write : WriteList.entriesOf(writes)) {
      PlanNode<?> rows = write.rows().beginning();
      if (rows instanceof PlanNode.Call<?> call) {
        transformed(call, write);
      } else if (rows instanceof PlanNode.Scan<?> scan) {
        copied(scan.source(), write);
      }
    }
  }

  List<OpenLineage.InputDataset> inputs() {
    return List.copyOf(inputs.values());
  }

  List<OpenLineage.OutputDataset> outputs() {
    return List.copyOf(outputs);
  }

  private void transformed(PlanNode.Call<?> call, WriteList.Entry<?> write) {
    ColumnTrace.origins(call).forEach(this::addInput);
    addOutputs(
        write,
        ColumnTrace.resultOf(call),
        field -> ColumnTrace.ofField(call, field.path()),
        ColumnTrace.ofRows(call).toList());
  }

  private void addOutputs(
      WriteList.Entry<?> write,
      List<Column> result,
      Function<Column, Stream<ColumnTrace.Used>> sources,
      List<ColumnTrace.Used> deciding) {
    List<Dataset> written = datasets.ofSink(write.sink());
    for (Dataset dataset : written) {
      var lineage = model.newColumnLineageDatasetFacetFieldsBuilder();
      List<OpenLineage.SchemaDatasetFacetFields> schema = new ArrayList<>();
      for (Column field : ColumnTrace.leaves(result)) {
        if (holds(field, dataset, written)) {
          String column = columnOf(field, dataset, result);
          schema.add(described(column, field));
          lineage.put(column, from(sources.apply(field)));
        }
      }
      var facets = model.newDatasetFacetsBuilder();
      if (!result.isEmpty()) {
        facets
            .schema(model.newSchemaDatasetFacet(schema))
            .columnLineage(
                model.newColumnLineageDatasetFacet(
                    lineage.build(), inputFields(deciding.stream())));
      }
      addOutput(dataset, facets);
    }
  }

  /** Rows that go through no steps have their columns as they are. */
  private void copied(Source<?> source, WriteList.Entry<?> write) {
    List<Column> columns = write.sink().schema().map(Column::allOf).orElse(List.of());
    ColumnTrace.Origin origin = new ColumnTrace.Origin(source, "rows", columns);
    addInput(origin);
    addOutputs(
        write,
        columns,
        column -> Stream.of(new ColumnTrace.Used(origin, column.externalPath(), Use.COPIED)),
        List.of());
  }

  /**
   * Whether a dataset holds a field, which it doesn't if a table of children in its system does.
   */
  private static boolean holds(Column field, Dataset dataset, List<Dataset> all) {
    return isIn(field, dataset)
        && all.stream()
            .filter(other -> other.namespace().equals(dataset.namespace()))
            .noneMatch(
                other -> isIn(field, other) && other.list().length() > dataset.list().length());
  }

  /** Only these can take a field from another dataset, and a source may have thousands of files. */
  private static List<Dataset> listsAmong(List<Dataset> all) {
    return all.stream().filter(dataset -> !dataset.list().isEmpty()).toList();
  }

  private static boolean isIn(Column field, Dataset dataset) {
    return dataset.list().isEmpty() || (field.path() + ".").startsWith(dataset.list() + ".");
  }

  private static String columnOf(Column field, Dataset dataset, List<Column> all) {
    if (field.path().equals(dataset.list())) {
      // The one column of a list of single values.
      return "value";
    }
    return all.stream()
        .filter(list -> list.path().equals(dataset.list()))
        .map(list -> field.externalPath().substring(list.externalPath().length() + 1))
        .findFirst()
        .orElse(field.externalPath());
  }

  private void addInput(ColumnTrace.Origin origin) {
    List<Dataset> read = datasets.of(origin.source(), origin.parameter());
    List<Dataset> lists = listsAmong(read);
    for (Dataset dataset : read) {
      var facets = model.newDatasetFacetsBuilder();
      if (!origin.fields().isEmpty()) {
        facets.schema(
            model.newSchemaDatasetFacet(
                ColumnTrace.leaves(origin.fields()).stream()
                    .filter(field -> holds(field, dataset, lists))
                    .map(field -> described(columnOf(field, dataset, origin.fields()), field))
                    .toList()));
      }
      inputs.putIfAbsent(
          dataset,
          model
              .newInputDatasetBuilder()
              .namespace(dataset.namespace())
              .name(dataset.name())
              .facets(facets.build())
              .build());
    }
  }

  private void addOutput(Dataset dataset, OpenLineage.DatasetFacetsBuilder facets) {
    outputs.add(
        model
            .newOutputDatasetBuilder()
            .namespace(dataset.namespace())
            .name(dataset.name())
            .facets(facets.build())
            .build());
  }

  private OpenLineage.SchemaDatasetFacetFields described(String column, Column field) {
    return model.newSchemaDatasetFacetFieldsBuilder().name(column).type(field.type()).build();
  }

  private OpenLineage.ColumnLineageDatasetFacetFieldsAdditional from(
      Stream<ColumnTrace.Used> used) {
    return model
        .newColumnLineageDatasetFacetFieldsAdditionalBuilder()
        .inputFields(inputFields(used))
        .build();
  }

  private record InputColumn(Dataset dataset, String name) {}

  /**
   * Where a source has one of its fields: in each of its files, or in the table of some children.
   */
  private Stream<InputColumn> placesOf(ColumnTrace.Origin origin, String externalPath) {
    List<Dataset> read = datasets.of(origin.source(), origin.parameter());
    List<Dataset> lists = listsAmong(read);
    Optional<Column> field =
        origin.fields().stream()
            .filter(each -> each.externalPath().equals(externalPath))
            .findFirst();
    return field.isEmpty()
        ? read.stream()
            .filter(dataset -> dataset.list().isEmpty())
            .map(dataset -> new InputColumn(dataset, externalPath))
        : read.stream()
            .filter(dataset -> holds(field.get(), dataset, lists))
            .map(
                dataset ->
                    new InputColumn(dataset, columnOf(field.get(), dataset, origin.fields())));
  }

  private List<OpenLineage.InputField> inputFields(Stream<ColumnTrace.Used> used) {
    Map<InputColumn, List<Use>> uses =
        used.flatMap(
                each ->
                    placesOf(each.origin(), each.column())
                        .map(column -> Map.entry(column, each.use())))
            .distinct()
            .collect(
                groupingBy(
                    Map.Entry::getKey, LinkedHashMap::new, mapping(Map.Entry::getValue, toList())));
    List<OpenLineage.InputField> fields = new ArrayList<>();
    uses.forEach(
        (column, ways) ->
            fields.add(
                model
                    .newInputFieldBuilder()
                    .namespace(column.dataset.namespace())
                    .name(column.dataset.name())
                    .field(column.name)
                    .transformations(ways.stream().map(this::transformation).toList())
                    .build()));
    return fields;
  }

  private OpenLineage.InputFieldTransformations transformation(Use use) {
    String subtype =
        switch (use) {
          case COPIED -> "IDENTITY";
          case COMPUTED -> "TRANSFORMATION";
          case AGGREGATED -> "AGGREGATION";
          case CONDITION -> "CONDITIONAL";
          case FILTER -> "FILTER";
          case JOIN -> "JOIN";
          case GROUP -> "GROUP_BY";
          case SORT -> "SORT";
        };
    return model
        .newInputFieldTransformationsBuilder()
        .type(Uses.isDirect(use) ? "DIRECT" : "INDIRECT")
        .subtype(subtype)
        .build();
  }
}
