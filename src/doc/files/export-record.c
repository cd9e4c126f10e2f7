#include "doc/files/export-record.h"

#include <zlib.h>

#include "doc/base/names.h"
#include "doc/base/path.h"
#include "doc/base/text.h"
#include "doc/codecs/png/png-codec.h"

#define PREFIX ".ninefold-"
#define SUFFIX ".record"
#define NOTHING "-"

typedef struct
{
  uLong crc, adler;
} Digest;

static void
feed (Digest *digest, const char *data, gsize length)
{
  if (length > 0)
    *digest = (Digest){ crc32_z (digest->crc, (const Bytef *) data, length),
                        adler32_z (digest->adler, (const Bytef *) data, length) };
}

static char *
digest_lines (const char *data, gsize size, gboolean is_text)
{
  Digest digest = { 0, 1 };

  for (const char *cr; is_text && size > 0 && (cr = memchr (data, '\r', size)) != NULL;
       data = cr + 1)
    {
      feed (&digest, data, cr - data);
      size -= cr + 1 - data;
    }
  feed (&digest, data, size);
  return g_strdup_printf ("%08lx%08lx", digest.crc, digest.adler);
}

char *
nf_digest_contents (GBytes *contents)
{
  return digest_lines (g_bytes_get_data (contents, NULL), g_bytes_get_size (contents),
                       !nf_png_sniff (contents));
}

char *
nf_digest_text (const char *text)
{
  return digest_lines (text, strlen (text), FALSE);
}

static void
free_claim (gpointer data)
{
  NfClaim *claim = data;

  g_free (claim->name);
  g_free (claim->part);
  g_free (claim->digest);
  g_free (claim->source);
  g_free (claim);
}

/* Takes `path`. */
static NfExportRecord *
new_record (char *path)
{
  NfExportRecord *self = g_new0 (NfExportRecord, 1);

  self->path = path;
  self->images = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->claims = g_ptr_array_new_with_free_func (free_claim);
  self->index =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_slist_free);
  return self;
}

void
nf_export_record_free (NfExportRecord *self)
{
  g_free (self->path);
  g_free (self->target);
  g_free (self->document);
  g_free (self->heading);
  g_hash_table_unref (self->images);
  g_hash_table_unref (self->index);
  g_ptr_array_unref (self->claims);
  g_free (self);
}

/* A word has no spaces, and is never empty. */
static GString *
append_word (GString *line, const char *text)
{
  g_string_append_c (line, ' ');
  if (text == NULL || g_str_equal (text, NOTHING))
    return g_string_append (line, text == NULL ? NOTHING : "%2D");
  return g_string_append_uri_escaped (line, text, "/@#,", TRUE);
}

static char *
parse_word (const char *word)
{
  return g_str_equal (word, NOTHING) ? NULL : g_uri_unescape_string (word, NULL);
}

NfExportRecord *
nf_export_record_new (
  const char *folder, const char *target, int scale, const char *document, const char *first_input)
{
  const char *origin = document != NULL ? document : first_input;
  g_autofree char *relative =
    origin != NULL ? nf_path_relative (folder, origin) : g_strdup ("pasted");
  g_autofree char *stem = nf_path_stem (relative);
  g_autofree char *word = nf_sanitize_word (stem);
  g_autofree char *key = g_strdup_printf ("%d %s", scale, relative);
  g_autofree char *digest = nf_digest_text (key);
  g_autofree char *name = g_strdup_printf (PREFIX "%.40s-%s-%.8s", word, target, digest);
  NfExportRecord *self = new_record (nf_path_build (folder, name, SUFFIX));
  GString *heading = g_string_new (NULL);

  g_string_printf (heading, "export %s %d", target, scale);
  self->heading = g_string_free (append_word (heading, document != NULL ? relative : NULL), FALSE);
  self->target = g_strdup (target);
  self->document = g_strdup (document);
  return self;
}

static char *
make_key (const char *name, const char *part)
{
  g_autofree char *folded =
    g_str_is_ascii (name) ? g_ascii_strdown (name, -1) : g_utf8_casefold (name, -1);

  return g_strconcat (folded, "\n", part, NULL);
}

void
nf_export_record_add (NfExportRecord *self, const NfClaim *claim)
{
  const NfClaim copy = { g_strdup (claim->name), g_strdup (claim->part), claim->is_created,
                         g_strdup (claim->digest), g_strdup (claim->source) };
  g_autofree char *key = make_key (claim->name, claim->part);
  GSList *known = g_hash_table_lookup (self->index, key);
  NfClaim *added = g_memdup2 (&copy, sizeof copy);

  g_ptr_array_add (self->claims, added);
  if (known != NULL)
    known->next = g_slist_prepend (known->next, added);
  else
    g_hash_table_insert (self->index, g_steal_pointer (&key), g_slist_prepend (NULL, added));
}

const GSList *
nf_export_record_find (const NfExportRecord *self, const char *name, const char *part)
{
  g_autofree char *key = make_key (name, part);

  return g_hash_table_lookup (self->index, key);
}

static gboolean
exists (gpointer path, gpointer value, gpointer data)
{
  return nf_path_exists (path);
}

/* The record's name goes into it, so a line is worth nothing in another record. */
static char *
check_line (const NfExportRecord *self, const char *line, gsize length)
{
  const char *name = strrchr (self->path, G_DIR_SEPARATOR) + 1;

  return g_strdup_printf ("%08lx", crc32_z (crc32_z (0, (const Bytef *) name, strlen (name)),
                                            (const Bytef *) line, length));
}

/* Takes `line`. */
static char *
end_line (const NfExportRecord *self, GString *line)
{
  g_autofree char *check = check_line (self, line->str, line->len);

  return g_string_free (g_string_append_c (append_word (line, check), '\n'), FALSE);
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GString *
nf_export_record_print (const NfExportRecord *self)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *folder = g_path_get_dirname (self->path);
  GString *text = g_string_new (
    "# What Ninefold exported here. Keep it with the files, in version control too.\n");
  GHashTableIter iter;
  gpointer image;

  g_ptr_array_add (lines, end_line (self, g_string_new (self->heading)));
  for (g_hash_table_iter_init (&iter, self->images);
       self->document == NULL && g_hash_table_iter_next (&iter, &image, NULL);)
    {
      g_autofree char *relative = nf_path_relative (folder, image);

      g_ptr_array_add (lines, end_line (self, append_word (g_string_new ("image"), relative)));
    }
  for (guint i = 0; i < self->claims->len; i++)
    {
      const NfClaim *claim = self->claims->pdata[i];
      const char *const words[] = { claim->name, claim->part,
                                    claim->is_created ? "created" : "used", claim->digest,
                                    claim->source };
      GString *line = g_string_new ("file");

      for (gsize j = 0; j < G_N_ELEMENTS (words); j++)
        append_word (line, words[j]);
      g_ptr_array_add (lines, end_line (self, line));
    }
  g_ptr_array_sort (lines, compare_lines);
  for (guint i = 0; i < lines->len; i++)
    g_string_append (text, lines->pdata[i]);
  return text;
}

/* No name that we write is hidden, so this also keeps out ".." and other records. */
static gboolean
stays_inside (const char *name)
{
  return name != NULL && g_utf8_validate (name, -1, NULL) && strchr ("./", *name) == NULL &&
         strstr (name, "/.") == NULL && strpbrk (name, "\\:") == NULL;
}

static char *
parse_path (const char *folder, const char *word)
{
  g_autofree char *relative = parse_word (word);

  return relative != NULL ? nf_path_resolve (folder, relative) : NULL;
}

static void
read_claim (NfExportRecord *self, char **words)
{
  g_autofree char *name = parse_word (words[1]);
  g_autofree char *part = parse_word (words[2]);
  g_autofree char *source = parse_word (words[5]);

  if (stays_inside (name))
    nf_export_record_add (
      self, &(NfClaim){ name, part, g_str_equal (words[3], "created"), words[4], source });
}

static void
read_line (NfExportRecord *self, const char *folder, const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", 8);
  const guint count = g_strv_length (words);
  g_autofree char *check = count > 2 ? check_line (self, line, strrchr (line, ' ') - line) : NULL;
  char *image;

  if (check == NULL || !g_str_equal (check, words[count - 1]))
    return;
  if (count == 7 && g_str_equal (words[0], "file"))
    read_claim (self, words);
  else if (count == 3 && g_str_equal (words[0], "image") &&
           (image = parse_path (folder, words[1])) != NULL)
    g_hash_table_add (self->images, image);
  else if (count == 5 && g_str_equal (words[0], "export") && self->target == NULL)
    {
      self->target = g_strdup (words[1]);
      self->document = parse_path (folder, words[3]);
    }
}

static NfExportRecord *
read_record (const char *folder, const char *name)
{
  NfExportRecord *self = new_record (g_build_filename (folder, name, NULL));
  g_autoptr (GBytes) bytes = nf_path_read (self->path, NF_MAX_TEXT_MIB, NULL);

  for (const char *cursor = bytes != NULL ? g_bytes_get_data (bytes, NULL) : NULL;
       cursor != NULL && *cursor != '\0';)
    {
      g_autofree char *line = nf_span_dup (nf_text_next_line (&cursor));

      read_line (self, folder, line);
    }
  self->has_lapsed = self->document != NULL
                       ? !exists (self->document, NULL, NULL)
                       : g_hash_table_find (self->images, exists, NULL) == NULL;
  return self;
}

GPtrArray *
nf_export_records_read (const char *folder)
{
  GPtrArray *records = g_ptr_array_new_with_free_func ((GDestroyNotify) nf_export_record_free);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_prefix (name, PREFIX) && g_str_has_suffix (name, SUFFIX))
      g_ptr_array_add (records, read_record (folder, name));
  return records;
}
