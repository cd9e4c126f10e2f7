#include "doc/editing/export-trust.h"

#include "doc/editing/user-state.h"

#define KIND "exports"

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

void
nf_export_trust_load (NfExportTrust *self, const NfProject *project)
{
  g_autofree char *text = nf_user_state_read (project, KIND);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (guint i = 0; lines[i] != NULL; i++)
    g_hash_table_add (self->entries, g_strdup (lines[i]));
}

void
nf_export_trust_store (const NfExportTrust *self, const NfProject *project)
{
  g_autofree char **lines = (char **) g_hash_table_get_keys_as_array (self->entries, NULL);
  g_autofree char *text = g_strjoinv ("\n", lines);

  if (*text != '\0')
    nf_user_state_write (project, KIND, text);
}

gboolean
nf_export_trust_is_confirmed (const NfExportTrust *self, const NfExportPreset *preset)
{
  g_autofree char *entry = nf_user_state_digest (preset->target, preset->folder);

  return g_hash_table_contains (self->entries, entry);
}

void
nf_export_trust_confirm (NfExportTrust *self, const NfExportPreset *preset)
{
  g_hash_table_add (self->entries, nf_user_state_digest (preset->target, preset->folder));
}
