package dev.hotcart.catalog.search;

import dev.hotcart.common.Paging;
import dev.hotcart.common.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.FieldDoc;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.SearcherManager;
import org.apache.lucene.search.Sort;
import org.apache.lucene.store.MMapDirectory;
import org.apache.lucene.util.IOUtils;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;

/** This instance's index, in a temporary folder. It is never committed, as each start builds it anew. */
@Component
class SearchIndex implements AutoCloseable {
    private final Path folder = Files.createTempDirectory("hotcart-search-");
    private final MMapDirectory directory = new MMapDirectory(folder);
    private final IndexWriter writer =
            new IndexWriter(directory, new IndexWriterConfig(new WhitespaceAnalyzer()).setCommitOnClose(false));
    private final SearcherManager searchers = new SearcherManager(writer, null);

    SearchIndex() throws IOException {}

    void put(IndexedProduct product, Instant now) {
        try {
            writer.updateDocument(new Term(IndexedProduct.ID, Long.toString(product.id())), product.toFields(now));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A cursor is the id of the last product that was seen, whatever the order. */
    List<Long> find(ProductQuery query, Paging paging) {
        try {
            searchers.maybeRefreshBlocking();
            IndexSearcher searcher = searchers.acquire();
            try {
                return find(searcher, query, paging);
            } finally {
                searchers.release(searcher);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(searchers, writer, directory);
        FileSystemUtils.deleteRecursively(folder);
    }

    private static List<Long> find(IndexSearcher searcher, ProductQuery query, Paging paging) throws IOException {
        Sort sort = query.sort().toLucene();
        ScoreDoc after = null;
        if (paging.cursor() != null) {
            after = Stream.of(searcher.search(query.only(paging.beforeId()), 1, sort).scoreDocs)
                    .findFirst()
                    .orElseThrow(() -> Problem.invalid("cursor", "is not one that this list gave"));
        }
        return Stream.of(searcher.searchAfter(after, query.toLucene(), paging.rowsToRead(), sort).scoreDocs)
                .map(hit -> (Long) List.of(((FieldDoc) hit).fields).getLast())
                .toList();
    }
}
