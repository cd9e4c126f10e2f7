#include "doc/editing/export-trust.h"

#include "doc/base/path.h"

/* Entries are digests, one to a line, so no path needs escaping. */
struct NfLedger
{
  GHashTable *entries;
};

NfLedger *
nf_ledger_new (void)
{
  NfLedger *self = g_new (NfLedger, 1);

  self->entries = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

void
nf_ledger_free (NfLedger *self)
{
  g_hash_table_unref (self->entries);
  g_free (self);
}

/* Links are followed, so that moving one withdraws the consent. */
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
  const char *path = nf_project_get_origin (project);
  g_autofree char *name = path != NULL ? digest ("", path) : NULL;

  return name ? g_build_filename (g_get_user_state_dir (), "ninefold", "exports", name, NULL)
              : NULL;
}

void
nf_ledger_load (NfLedger *self, const NfProject *project)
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
nf_ledger_store (const NfLedger *self, const NfProject *project)
{
  g_autofree char *record = find_record (project);
  g_autofree char *folder = record != NULL ? g_path_get_dirname (record) : NULL;
  g_autofree char **lines = (char **) g_hash_table_get_keys_as_array (self->entries, NULL);
  g_autofree char *text = g_strjoinv ("\n", lines);

  if (record != NULL && *text != '\0' && g_mkdir_with_parents (folder, 0700) == 0)
    g_file_set_contents_full (record, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}

static gboolean
has (const NfLedger *self, const char *kind, const char *path)
{
  g_autofree char *entry = digest (kind, path);

  return g_hash_table_contains (self->entries, entry);
}

gboolean
nf_ledger_is_confirmed (const NfLedger *self, const NfPlan *plan)
{
  return has (self, plan->target, plan->folder);
}

void
nf_ledger_confirm (NfLedger *self, const NfPlan *plan)
{
  g_hash_table_add (self->entries, digest (plan->target, plan->folder));
}

gboolean
nf_ledger_has_written (const NfLedger *self, const char *path)
{
  return has (self, "", path);
}

void
nf_ledger_add_written (NfLedger *self, const char *path)
{
  g_hash_table_add (self->entries, digest ("", path));
}

gboolean
nf_ledger_forget_written (NfLedger *self, const char *path)
{
  g_autofree char *entry = digest ("", path);

  return g_hash_table_remove (self->entries, entry);
}
