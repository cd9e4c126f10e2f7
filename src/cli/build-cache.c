#include "config.h"

#include "cli/build-cache.h"

#include <glib/gstdio.h>

#include "doc/base/dependencies.h"
#include "doc/base/path.h"
#include "doc/base/system.h"

#define ENTRY_TYPE "(s" NF_DEPENDENCIES_TYPE "ayay)"

/* An entry is named by the start of its key, so the folder never has more than 4,096. */
#define NAME_LENGTH 3

struct NfBuildCache
{
  char *key; /* a checksum of the program and the command */
  char *path;
  GPrintFunc print_out, print_error; /* while it records */
};

/* GLib's handlers take no data. */
static GString *printed_out, *printed_errors;

static void
record_out (const char *text)
{
  g_string_append (printed_out, text);
  nf_system_print (stdout, text);
}

static void
record_error (const char *text)
{
  g_string_append (printed_errors, text);
  nf_system_print (stderr, text);
}

NfBuildCache *
nf_build_cache_new (char **arguments)
{
  NfBuildCache *self = g_new0 (NfBuildCache, 1);
  g_autofree char *folder = g_get_current_dir ();
  g_autofree char *words = g_strjoinv ("\n", arguments);
  g_autofree char *program = nf_system_program_path ();
  g_autofree char *command =
    g_strdup_printf ("%s %" G_GINT64_FORMAT "\n%s\n%s\n%s", PACKAGE_VERSION,
                     nf_system_stamp (program != NULL ? program : "").changed,
                     g_get_language_names ()[0], folder, words);
  g_autofree char *name = NULL;

  self->key = g_compute_checksum_for_string (G_CHECKSUM_SHA256, command, -1);
  name = g_strndup (self->key, NAME_LENGTH);
  self->path = g_build_filename (g_get_user_cache_dir (), "ninefold", "exports", name, NULL);
  return self;
}

static GVariant *
stop_recording (NfBuildCache *self)
{
  GVariant *dependencies = nf_dependencies_finish ();
  g_autoptr (GString) out = g_steal_pointer (&printed_out);
  g_autoptr (GString) errors = g_steal_pointer (&printed_errors);

  g_set_print_handler (g_steal_pointer (&self->print_out));
  g_set_printerr_handler (g_steal_pointer (&self->print_error));
  return dependencies != NULL
           ? g_variant_ref_sink (g_variant_new ("(s@" NF_DEPENDENCIES_TYPE "^ay^ay)", self->key,
                                                dependencies, out->str, errors->str))
           : NULL;
}

void
nf_build_cache_free (NfBuildCache *self)
{
  G_GNUC_UNUSED g_autoptr (GVariant) unused = printed_out != NULL ? stop_recording (self) : NULL;

  g_free (self->key);
  g_free (self->path);
  g_free (self);
}

static gboolean
replay (const char *key, GBytes *bytes)
{
  g_autoptr (GVariant) entry =
    g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (ENTRY_TYPE), bytes, FALSE));
  g_autoptr (GVariant) dependencies = NULL;
  const char *its_key, *out, *errors;

  g_variant_get (entry, "(&s@" NF_DEPENDENCIES_TYPE "^&ay^&ay)", &its_key, &dependencies, &out,
                 &errors);
  if (!g_str_equal (its_key, key) || !nf_dependencies_are_unchanged (dependencies))
    return FALSE;
  nf_system_print (stderr, errors);
  nf_system_print (stdout, out);
  return TRUE;
}

gboolean
nf_build_cache_replay (NfBuildCache *self)
{
  g_autoptr (GBytes) bytes = nf_path_read (self->path, NF_MAX_TEXT_MIB, NULL);

  if (bytes != NULL && replay (self->key, bytes))
    return TRUE;
  printed_out = g_string_new (NULL);
  printed_errors = g_string_new (NULL);
  self->print_out = g_set_print_handler (record_out);
  self->print_error = g_set_printerr_handler (record_error);
  nf_dependencies_start ();
  return FALSE;
}

/* An edited origin's record is not among these, so the next run reads that origin again. */
static void
add_outputs (const NfExportRun *run)
{
  for (guint i = 0; i < run->exports->len; i++)
    {
      const NfExport *export = run->exports->pdata[i];

      nf_dependencies_renew (export->preset->folder);
      for (guint j = 0; j < export->records->len; j++)
        nf_dependencies_renew (((const NfExportRecord *) export->records->pdata[j])->path);
      for (guint j = 0; j < export->output->files->len; j++)
        {
          const NfOutputFile *file = export->output->files->pdata[j];

          if (file->is_changed)
            nf_dependencies_renew (file->path);
        }
    }
}

/* A cache that cannot be written only costs time. */
void
nf_build_cache_store (NfBuildCache *self, const NfExportRun *run)
{
  g_autoptr (GVariant) entry = NULL;
  g_autofree char *folder = g_path_get_dirname (self->path);

  add_outputs (run);
  entry = stop_recording (self);
  /* A second run would remove nothing, and must not say that it did. */
  if (run->removed->len == 0 && entry != NULL && g_mkdir_with_parents (folder, 0700) == 0)
    g_file_set_contents_full (self->path, g_variant_get_data (entry),
                              (gssize) g_variant_get_size (entry), G_FILE_SET_CONTENTS_CONSISTENT,
                              0600, NULL);
}
