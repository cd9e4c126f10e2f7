#include "doc/base/names.h"

#include <glib/gi18n.h>

/* Leaves room for suffixes and extensions within any file system's limit. */
#define MAX_NAME_BYTES 160
#define SUFFIX_DIGITS 4

struct NfNames
{
  GHashTable *last_numbers; /* name → the last number tried after it */
};

NfNames *
nf_names_new (void)
{
  NfNames *self = g_new (NfNames, 1);

  self->last_numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
nf_names_free (NfNames *self)
{
  g_hash_table_unref (self->last_numbers);
  g_free (self);
}

const char *
nf_names_claim (NfNames *self, const char *wanted)
{
  guint number = GPOINTER_TO_UINT (g_hash_table_lookup (self->last_numbers, wanted));
  char *name = g_strdup (wanted);

  while (g_hash_table_contains (self->last_numbers, name))
    {
      g_free (name);
      name = g_strdup_printf ("%s-%u", wanted, ++number);
    }
  if (number > 0)
    g_hash_table_insert (self->last_numbers, g_strdup (wanted), GUINT_TO_POINTER (number));
  g_hash_table_insert (self->last_numbers, name, GUINT_TO_POINTER (1));
  return name;
}

void
nf_names_reserve (NfNames *self, const char *name)
{
  if (!g_hash_table_contains (self->last_numbers, name))
    nf_names_claim (self, name);
}

static void
append_to_word (GString *word, gunichar character)
{
  char utf8[7] = { 0 };
  g_autofree char *ascii = NULL;

  g_unichar_to_utf8 (character, utf8);
  ascii = character < 0x80 ? g_strdup (utf8) : g_str_to_ascii (utf8, "C");
  if (g_unichar_ismark (character))
    return;
  if (g_ascii_isalnum (ascii[0]))
    g_string_append (word, g_strcanon (ascii, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, 'x'));
  else if (g_unichar_isalnum (character))
    g_string_append_printf (word, "u%04x", character);
  else if (word->len > 0 && word->str[word->len - 1] != '_')
    g_string_append_c (word, '_');
}

char *
nf_sanitize_word (const char *name)
{
  GString *word = g_string_new (NULL);

  for (const char *p = name; *p != '\0' && word->len < MAX_NAME_BYTES; p = g_utf8_next_char (p))
    append_to_word (word, g_utf8_get_char (p));
  if (word->len == 0)
    g_string_append (word, "slice");
  if (word->str[word->len - 1] == '_')
    g_string_truncate (word, word->len - 1);
  return g_string_free (word, FALSE);
}

static gboolean
is_legal_in_file (gunichar character, gboolean at_end)
{
  if (character >= 0x80)
    return g_unichar_isgraph (character);
  return !g_ascii_iscntrl (character) && strchr ("/\\:*?\"<>|", (int) character) == NULL &&
         !(at_end && (character == '.' || character == ' '));
}

/* Windows opens a device for these, whatever follows the dot. */
static gboolean
is_device_name (const char *name)
{
  static GRegex *devices;

  if (g_once_init_enter (&devices))
    g_once_init_leave (&devices, g_regex_new ("^(con|prn|aux|nul|com[0-9]|lpt[0-9])(\\.|$)",
                                              G_REGEX_CASELESS, 0, NULL));
  return g_regex_match (devices, name, 0, NULL);
}

char *
nf_sanitize_file (const char *name)
{
  GString *file = g_string_new (*name == '\0' || is_device_name (name) ? "_" : "");

  for (const char *p = name; *p != '\0' && file->len < MAX_NAME_BYTES; p = g_utf8_next_char (p))
    {
      const gunichar character = g_utf8_get_char (p);
      const gboolean at_end = p == name || *g_utf8_next_char (p) == '\0';

      g_string_append_unichar (file, is_legal_in_file (character, at_end) ? character : '_');
    }
  return g_string_free (file, FALSE);
}

static char *
sanitize_image (const char *name)
{
  char *file = nf_sanitize_file (name);

  if (g_str_has_suffix (file, ".9"))
    *strrchr (file, '.') = '_';
  return file;
}

const NfNameStyle nf_file_names = { nf_sanitize_file, '-' };
const NfNameStyle nf_image_names = { sanitize_image, '-' };

/* What a file system that ignores case and composition compares. */
static char *
fold (const char *name, const NfNameStyle *style)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);

  return style->is_case_sensitive ? g_strdup (name)
                                  : g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT);
}

typedef struct
{
  guint index;
  const char *name;
  char *sanitized;
} Candidate;

/* A name that is already legal is kept in preference to one that had to be changed. */
static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  const Candidate *a = first;
  const Candidate *b = second;
  const int order = g_str_equal (b->name, b->sanitized) - g_str_equal (a->name, a->sanitized);

  return order != 0 ? order : strcmp (b->name, a->name);
}

static char *
claim_with_suffix (GHashTable *taken, const Candidate *candidate, const NfNameStyle *style)
{
  for (guint attempt = 0;; attempt++)
    {
      g_autofree char *seed = g_strdup_printf ("%u %s", attempt, candidate->name);
      g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, seed, -1);
      g_autofree char *name =
        g_strdup_printf ("%s%c%.*s", candidate->sanitized, style->separator, SUFFIX_DIGITS, digest);

      if (g_hash_table_add (taken, fold (name, style)))
        return g_steal_pointer (&name);
    }
}

GPtrArray *
nf_names_map_apart (const GPtrArray *names, const NfNameStyle *style, const GPtrArray *others)
{
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) candidates = g_array_sized_new (FALSE, FALSE, sizeof (Candidate), names->len);
  GPtrArray *mapped = g_ptr_array_new_full (names->len, g_free);

  g_ptr_array_set_size (mapped, (int) names->len);
  for (guint i = 0; style->reserved != NULL && style->reserved[i] != NULL; i++)
    g_hash_table_add (taken, fold (style->reserved[i], style));
  for (guint i = 0; others != NULL && i < others->len; i++)
    g_hash_table_add (taken, fold (others->pdata[i], style));
  for (guint i = 0; i < names->len; i++)
    g_array_append_vals (candidates,
                         &(Candidate){ i, names->pdata[i], style->sanitize (names->pdata[i]) }, 1);
  g_array_sort (candidates, compare_candidates);

  for (guint i = 0; i < names->len; i++)
    {
      Candidate *candidate = &g_array_index (candidates, Candidate, i);

      if (g_hash_table_add (taken, fold (candidate->sanitized, style)))
        mapped->pdata[candidate->index] = g_steal_pointer (&candidate->sanitized);
    }
  for (guint i = 0; i < names->len; i++)
    {
      Candidate *candidate = &g_array_index (candidates, Candidate, i);

      if (candidate->sanitized != NULL)
        mapped->pdata[candidate->index] = claim_with_suffix (taken, candidate, style);
      g_free (candidate->sanitized);
    }
  return mapped;
}

GPtrArray *
nf_names_map (const GPtrArray *names, const NfNameStyle *style)
{
  return nf_names_map_apart (names, style, NULL);
}

int
nf_compare_names (const char *a, const char *b)
{
  for (gsize i = 0; a[i] != '\0' || b[i] != '\0'; i++)
    {
      const gboolean starts_number =
        g_ascii_isdigit (a[i]) && g_ascii_isdigit (b[i]) && (i == 0 || !g_ascii_isdigit (a[i - 1]));
      const int longer =
        starts_number ? (int) strspn (a + i, G_CSET_DIGITS) - (int) strspn (b + i, G_CSET_DIGITS)
                      : 0;
      const int order = (guchar) g_ascii_tolower (a[i]) - (guchar) g_ascii_tolower (b[i]);

      if (longer != 0)
        return longer;
      if (order != 0)
        return order;
    }
  return strcmp (a, b);
}

static int
compare_elements (gconstpointer a, gconstpointer b)
{
  return nf_compare_names (*(const char *const *) a, *(const char *const *) b);
}

void
nf_sort_names (GPtrArray *names)
{
  g_ptr_array_sort (names, compare_elements);
}

char *
nf_list_first_names (const char *const *names, guint count, guint limit)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < MIN (count, limit); i++)
    /* Translators: the first name in a list, and each later one. */
    g_string_append_printf (list, i == 0 ? _ ("“%s”") : _ (", “%s”"), names[i]);
  if (count <= limit)
    return g_strdup (list->str);
  /* Translators: %s is a list of names. */
  return g_strdup_printf (ngettext ("%s and %u more", "%s and %u more", count - limit), list->str,
                          count - limit);
}

char *
nf_list_names (const GPtrArray *names, guint limit)
{
  return nf_list_first_names ((const char *const *) names->pdata, names->len, limit);
}
