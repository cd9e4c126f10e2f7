#include "doc/editing/export-trust.h"

#include "doc/base/path.h"

/* Entries are digests, one to a line, so no path needs escaping. */
struct NfExportTrust
{
  GHashTable *entries;
};

NfExportTrust *
nf_export_trust_new (void)
{
  NfExportTrust *self = g_new (NfExportTrust, 1);

  self->entries = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
nf_export_trust_free (NfExportTrust *self)
{
  g_hash_table_unref (self->entries);
  g_free (self);
}

/* Links are followed, so approval does not carry over when a link is pointed elsewhere. */
static char *
digest (const char *kind, const char *path)
{
  g_autofree char *real = nf_path_real (path);
  g_autofree char *text = g_strconcat (kind, "\n", real, NULL);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
}

static char *
find_record (const NfProject *project)
{
  const char *path = nf_project_get_main_file (project);
  g_autofree char *name = path != NULL ? digest ("", path) : NULL;

  return name ? g_build_filename (g_get_user_state_dir (), "ninefold", "exports", name, NULL)
              : NULL;
}

void
nf_export_trust_load (NfExportTrust *self, const NfProject *project)
{
  g_autofree char *record = find_record (project);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (record == NULL || !g_file_get_contents (record, &text, NULL, NULL))
    return;
  lines = g_strsplit (text, "\n", -1);
  for (guint i = 0; lines[i] != NULL; i++)
    g_hash_table_add (self->entries, g_strdup (lines[i]));
}

void
nf_export_trust_store (const NfExportTrust *self, const NfProject *project)
{
  g_autofree char *record = find_record (project);
  g_autofree char *folder = record != NULL ? g_path_get_dirname (record) : NULL;
  g_autofree char **lines = (char **) g_hash_table_get_keys_as_array (self->entries, NULL);
  g_autofree char *text = g_strjoinv ("\n", lines);

  if (record != NULL && *text != '\0' && g_mkdir_with_parents (folder, 0700) == 0)
    g_file_set_contents_full (record, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}

gboolean
nf_export_trust_is_confirmed (const NfExportTrust *self, const NfExportPreset *preset)
{
  g_autofree char *entry = digest (preset->target, preset->folder);

  return g_hash_table_contains (self->entries, entry);
}

void
nf_export_trust_confirm (NfExportTrust *self, const NfExportPreset *preset)
{
  g_hash_table_add (self->entries, digest (preset->target, preset->folder));
}
