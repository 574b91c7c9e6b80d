// Lucene at its best: one thread, one segment in memory, no positions, no stored text and no hit count.
// Arguments: a file of documents and files of queries, one a line, cut by spaces. Prints seconds as JSON.
import java.nio.file.*;
import java.util.*;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.document.*;
import org.apache.lucene.index.*;
import org.apache.lucene.search.*;
import org.apache.lucene.store.*;

public class LuceneBench {
  static Directory build(List<String> texts) throws Exception {
    var type = new FieldType();
    type.setIndexOptions(IndexOptions.DOCS_AND_FREQS);
    var directory = new MMapDirectory(Files.createTempDirectory(Path.of("."), "lucene"));
    var config = new IndexWriterConfig(new WhitespaceAnalyzer()).setRAMBufferSizeMB(1024).setUseCompoundFile(false);
    try (var writer = new IndexWriter(directory, config.setMergeScheduler(new SerialMergeScheduler()))) {
      for (var text : texts) writer.addDocument(List.of(new Field("text", text, type)));
      writer.forceMerge(1);
    }
    return directory;
  }

  static double run(IndexSearcher searcher, List<String> queries) throws Exception {
    long hits = 0, start = System.nanoTime();
    for (var line : queries) {
      var query = new BooleanQuery.Builder();
      for (var word : line.split(" ")) query.add(new TermQuery(new Term("text", word)), BooleanClause.Occur.SHOULD);
      hits += searcher.search(query.build(), new TopScoreDocCollectorManager(10, 10)).scoreDocs.length;
    }
    if (hits == 0) throw new Exception("no hits");
    return (System.nanoTime() - start) / 1e9;
  }

  public static void main(String[] files) throws Exception {
    var texts = Files.readAllLines(Path.of(files[0]));
    build(texts.subList(0, texts.size() / 5));
    long start = System.nanoTime();
    var directory = build(texts);
    var seconds = new ArrayList<Double>(List.of((System.nanoTime() - start) / 1e9));
    var searcher = new IndexSearcher(DirectoryReader.open(directory));
    searcher.setQueryCache(null);
    // The first half of each file warms up, three times over for the compiler. The second half is timed when it is
    // new, and then as the better of two more passes.
    for (int i = 1; i < files.length; i++) {
      var queries = Files.readAllLines(Path.of(files[i]));
      var timed = queries.subList(queries.size() / 2, queries.size());
      for (int round = 0; round < 3; round++) run(searcher, queries.subList(0, queries.size() / 2));
      seconds.add(run(searcher, timed));
      seconds.add(Math.min(run(searcher, timed), run(searcher, timed)));
    }
    System.out.println(seconds);
  }
}
