#include "app/state/view-record.h"

#include <adwaita.h>

#include "app/state/settings.h"
#include "doc/editing/user-state.h"

#define KIND "views"
#define SELECTION "Selection"
#define VIEW "View"

static gboolean
is_kept (const GParamSpec *pspec)
{
  static const char *const transient[] = { "is-dark", "is-splitting", "looks-like-sheet", NULL };

  return pspec != NULL && (pspec->flags & G_PARAM_WRITABLE) &&
         !g_strv_contains (transient, pspec->name);
}

/* NULL for a kind of value that is not kept. */
static char *
print_value (const GValue *value)
{
  g_auto (GValue) number = G_VALUE_INIT;
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (G_VALUE_HOLDS_STRING (value))
    return g_value_dup_string (value);
  if (G_VALUE_HOLDS (value, GDK_TYPE_RGBA))
    return gdk_rgba_to_string (g_value_get_boxed (value));
  if (G_VALUE_HOLDS_ENUM (value))
    return g_enum_to_string (G_VALUE_TYPE (value), g_value_get_enum (value));
  if (G_VALUE_HOLDS_BOOLEAN (value))
    return g_strdup (g_value_get_boolean (value) ? "true" : "false");
  if (!g_value_transform (value, g_value_init (&number, G_TYPE_DOUBLE)))
    return NULL;
  return g_strdup (g_ascii_dtostr (digits, sizeof digits, g_value_get_double (&number)));
}

static void
store_options (GKeyFile *record, NfViewOptions *options)
{
  guint count;
  g_autofree GParamSpec **pspecs =
    g_object_class_list_properties (G_OBJECT_GET_CLASS (options), &count);

  for (guint i = 0; i < count; i++)
    {
      g_auto (GValue) value = G_VALUE_INIT;
      g_autofree char *text = NULL;

      g_object_get_property (G_OBJECT (options), pspecs[i]->name, &value);
      text = is_kept (pspecs[i]) ? print_value (&value) : NULL;
      if (text != NULL)
        g_key_file_set_string (record, VIEW, pspecs[i]->name, text);
    }
}

/* By name, with the current slice first. */
static void
store_selection (GKeyFile *record, NfDocument *document)
{
  const NfSelection *selection = nf_document_get_selection (document);
  const GPtrArray *slices = nf_document_get_slices (document);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < slices->len; i++)
    {
      const NfSliceEntry *slice = slices->pdata[i];

      if (nf_selection_contains (selection, slice->id))
        g_ptr_array_insert (names, slice->id == selection->current ? 0 : -1, slice->name);
    }
  if (names->len > 0)
    g_key_file_set_string_list (record, SELECTION, "slices", (const char *const *) names->pdata,
                                names->len);
}

void
nf_view_record_store (NfDocument *document, NfViewOptions *options)
{
  g_autoptr (GKeyFile) record = g_key_file_new ();
  g_autofree char *text = NULL;

  store_selection (record, document);
  store_options (record, options);
  text = g_key_file_to_data (record, NULL, NULL);
  nf_user_state_write (nf_document_get_project (document), KIND, text);
}

/* Returns whether any of the slices is still there. */
static gboolean
restore_selection (GKeyFile *record, NfDocument *document)
{
  const GPtrArray *slices = nf_document_get_slices (document);
  g_auto (GStrv) names = g_key_file_get_string_list (record, SELECTION, "slices", NULL, NULL);
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (NfSelection) selection = nf_selection_new (0);

  for (guint i = 0; names != NULL && i < slices->len; i++)
    g_hash_table_insert (by_name, nf_slices_at (slices, i)->name, slices->pdata[i]);
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      const NfSliceEntry *slice = g_hash_table_lookup (by_name, names[i]);

      if (slice != NULL)
        nf_selection_add (selection, slice->id);
    }
  if (selection->current != 0)
    nf_document_set_selection (document, selection);
  return selection->current != 0;
}

static void
restore_options (GKeyFile *record, NfViewOptions *options)
{
  g_autoptr (GtkBuilder) parser = gtk_builder_new ();
  g_auto (GStrv) keys = g_key_file_get_keys (record, VIEW, NULL, NULL);

  for (guint i = 0; keys != NULL && keys[i] != NULL; i++)
    {
      GParamSpec *pspec = g_object_class_find_property (G_OBJECT_GET_CLASS (options), keys[i]);
      g_autofree char *text = g_key_file_get_string (record, VIEW, keys[i], NULL);
      g_auto (GValue) value = G_VALUE_INIT;

      if (is_kept (pspec) && text != NULL &&
          gtk_builder_value_from_string (parser, pspec, text, &value, NULL) &&
          !g_param_value_validate (pspec, &value))
        g_object_set_property (G_OBJECT (options), keys[i], &value);
    }
}

static gboolean
restore (NfDocument *document, NfViewOptions *options)
{
  const NfProject *project = nf_document_get_project (document);
  g_autofree char *text = nf_user_state_read (project, KIND);
  g_autoptr (GKeyFile) record = g_key_file_new ();

  if (*text == '\0' || !g_key_file_load_from_data (record, text, -1, G_KEY_FILE_NONE, NULL))
    return FALSE;
  /* The view of an image that was cut up, and never saved, does not suit the whole image. */
  if (!restore_selection (record, document) && project->path == NULL)
    return FALSE;
  restore_options (record, options);
  return TRUE;
}

NfViewOptions *
nf_view_record_restore (NfDocument *document, const char *guess, gboolean *has_record)
{
  NfViewOptions *options = g_object_new (NF_TYPE_VIEW_OPTIONS, NULL);
  gboolean is_restored;

  /* One game's engine says nothing of another's, so only art outside a game shares the setting. */
  nf_settings_bind_view_options (options, guess == NULL);
  g_object_bind_property (adw_style_manager_get_default (), "dark", options, "is-dark",
                          G_BINDING_SYNC_CREATE);
  is_restored = restore (document, options);

  /* The recorded engine beats a guess if it was chosen in spite of that guess, or of an export. */
  if (guess != NULL && !g_str_equal (guess, options->guessed_engine) &&
      !(is_restored && nf_document_get_project (document)->state->exports->len > 0))
    g_object_set (options, "engine", guess, "guessed-engine", guess, NULL);
  if (has_record != NULL)
    *has_record = is_restored;
  return options;
}
