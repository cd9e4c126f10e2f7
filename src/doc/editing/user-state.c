#include "doc/editing/user-state.h"

#include "doc/base/path.h"

char *
nf_user_state_digest (const char *word, const char *path)
{
  g_autofree char *real = nf_path_real (path);
  g_autofree char *text = g_strconcat (word, "\n", real, NULL);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
}

static char *
find_file (const NfProject *project, const char *kind)
{
  const char *path = nf_project_get_main_file (project);
  g_autofree char *name = path != NULL ? nf_user_state_digest ("", path) : NULL;
  g_autofree char *folder = nf_path_in_state (kind);

  return name != NULL ? g_build_filename (folder, name, NULL) : NULL;
}

char *
nf_user_state_read (const NfProject *project, const char *kind)
{
  g_autofree char *file = find_file (project, kind);
  char *text;

  return file != NULL && g_file_get_contents (file, &text, NULL, NULL) ? text : g_strdup ("");
}

void
nf_user_state_write (const NfProject *project, const char *kind, const char *text)
{
  g_autofree char *file = find_file (project, kind);
  g_autofree char *folder = file != NULL ? g_path_get_dirname (file) : NULL;

  if (file != NULL && g_mkdir_with_parents (folder, 0700) == 0)
    g_file_set_contents_full (file, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}
