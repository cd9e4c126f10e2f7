#include "doc/formats/opening.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "doc/detect/borders/borders.h"
#include "doc/model/slice-ops.h"

/* AddressSanitizer reserves terabytes of addresses, so it has to do the limiting itself. */
#ifdef __SANITIZE_ADDRESS__
#define CAP "export ASAN_OPTIONS=max_allocation_size_mb=1024:hard_rss_limit_mb=1024"
#else
#define CAP "ulimit -v 1048576"
#endif

static NfProject *
try_open (const char *path, GError **error)
{
  return nf_open ((const char *const[]){ path, NULL }, NULL, error);
}

const NfProject *
open_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  NfProject *project = try_open (path, &error);

  g_assert_no_error (error);
  g_test_queue_destroy ((GDestroyNotify) nf_project_free, project);
  return project;
}

static void
assert_names_file (const GError *error, const char *path)
{
  g_autofree char *name = g_path_get_basename (path);

  g_assert_nonnull (error);
  assert_contains (error->message, name);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
}

const char *
open_fails (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (NfProject) project = try_open (path, &error);

  g_assert_null (project);
  assert_names_file (error, path);
  return format_text ("%s", error->message);
}

const NfSliceEntry *
get_slice (const NfProject *project, const char *name)
{
  const int index = nf_slices_find_name (project->state->slices, name);

  if (index < 0)
    g_error ("there is no slice “%s”", name);
  return project->state->slices->pdata[index];
}

static NfImage *
keep_image (NfImage *image)
{
  g_assert_nonnull (image);
  g_test_queue_destroy ((GDestroyNotify) nf_image_unref, image);
  return image;
}

const NfSlice *
get_settings (const NfProject *project, const char *name)
{
  NfSlice *settings = g_new (NfSlice, 1);

  g_test_queue_free (settings);
  keep_image (nf_project_resolve (project, get_slice (project, name), settings, NULL));
  return settings;
}

const NfImage *
get_pixels (const NfProject *project, const char *name)
{
  NfSlice settings = { 0 };
  const NfImage *image =
    keep_image (nf_project_resolve (project, get_slice (project, name), &settings, NULL));

  return keep_image (nf_image_extract (image, settings.rect, 1, NULL));
}

const char *
get_notes (const NfProject *project)
{
  g_autoptr (GString) notes = g_string_new (NULL);

  for (guint i = 0; i < project->notes->len; i++)
    g_string_append_printf (notes, "%s\n", (const char *) project->notes->pdata[i]);
  return format_text ("%s", notes->str);
}

const NfImage *
write_sheet (const char *name)
{
  const NfImage *sheet = keep_image (test_noise (64, 48, g_str_hash (name)));

  test_write_image (name, sheet);
  return sheet;
}

const char *
write_quoted (const char *name, const char *text)
{
  g_autofree char *quoted = g_strdelimit (g_strdup (text), "'", '"');

  return test_write (name, quoted);
}

NfImage *
new_image (int width, int height)
{
  return keep_image (nf_image_new (width, height, NULL));
}

const char *
format_text (const char *format, ...)
{
  va_list args;
  char *text;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  g_test_queue_free (text);
  return text;
}

void
assert_pixel (const NfImage *image, int x, int y, NfColor expected)
{
  const NfColor found = *nf_image_at (image, x, y);

  if (memcmp (&found, &expected, sizeof found) != 0)
    g_error ("pixel %d, %d is (%d %d %d %d), not (%d %d %d %d)", x, y, found.r, found.g, found.b,
             found.a, expected.r, expected.g, expected.b, expected.a);
}

void
assert_detected (const NfProject *project, const char *name, const NfImage *sheet, NfRect rect)
{
  const NfSlice *settings = get_settings (project, name);
  const NfAnswer expected = nf_detect_borders (sheet, rect);

  assert_ints (settings->rect, rect.x, rect.y, rect.w, rect.h);
  g_assert_cmpmem (&settings->border, sizeof (NfInsets), &expected.slice.border, sizeof (NfInsets));
  g_assert_cmpint (get_slice (project, name)->guessed, ==, !expected.sure);
}

void
open_every_prefix (const char *path)
{
  GStatBuf status;

  g_assert_cmpint (g_stat (path, &status), ==, 0);
  for (goffset length = status.st_size - 1; length >= 0; length--)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (NfProject) project = NULL;

      g_assert_cmpint (truncate (path, length), ==, 0);
      project = try_open (path, &error);
      if (project == NULL)
        assert_names_file (error, path);
    }
}

TestRun
run_shell (const char *script)
{
  return test_run ("env",
                   format_text ("PATH=%s:%s", test_build_path ("src/cli"), g_getenv ("PATH")), "sh",
                   "-ec", script);
}

TestRun
run_capped (const char *arguments)
{
  return run_shell (format_text (CAP "; ninefold-cli %s", arguments));
}
