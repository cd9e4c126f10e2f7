#include "doc/editing/fixture.h"

#include "doc/project-io/open.h"

NfDocument *
open_slices (const char *slices)
{
  g_autoptr (NfImage) art = test_noise (40, 30, 1);
  g_autofree char *text = g_strdup_printf ("{ 'ninefold': 1, 'slices': [ %s ] }", slices);
  const char *path = test_write ("ui.nine.json", g_strdelimit (text, "'", '"'));
  g_autoptr (GError) error = NULL;
  NfProject *project;
  NfDocument *document;

  if (!g_file_test (test_path ("a.png"), G_FILE_TEST_EXISTS))
    test_write_image ("a.png", art);
  project = nf_open ((const char *const[]){ path, NULL }, NULL, &error);
  g_assert_no_error (error);
  nf_project_load_images (project);
  document = nf_document_new (project);
  g_test_queue_unref (document);
  return document;
}

const NfSliceEntry *
slice_at (NfDocument *document, guint index)
{
  g_assert_cmpuint (index, <, nf_document_get_slices (document)->len);
  return nf_document_get_slices (document)->pdata[index];
}

NfSlice
settings_at (NfDocument *document, guint index)
{
  g_auto (NfResolved) resolved = nf_document_resolve (document, slice_at (document, index)->id);

  return resolved.settings;
}

void
select_all (NfDocument *document)
{
  g_autoptr (NfSelection) all = nf_selection_new (0);

  for (guint i = 0; i < nf_document_get_slices (document)->len; i++)
    nf_selection_add (all, slice_at (document, i)->id);
  nf_document_set_selection (document, all);
}
