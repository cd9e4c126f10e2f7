/* Android's two resource compilers take every nine-patch, and find the numbers that we meant. */

#include "doc/base/path.h"
#include "doc/codecs/png/png-codec.h"
#include "doc/formats/samples.h"
#include "doc/formats/theme-kit.h"
#include "doc/model/slice-ops.h"

#define RANDOM_SLICES 100

#define FRAMEWORK "/usr/share/android-framework-res/framework-res.apk"
#define MANIFEST "<manifest package=\"org.example.stage\"/>\n"

/* Random slices with odd names, and one with more pins than Android can hold. */
static NfExport *
export_patches (void)
{
  g_autoptr (NfProject) project = sample_project ("stage", RANDOM_SLICES);
  const NfImageSource *source = ((NfSliceEntry *) project->state->slices->pdata[0])->source;
  NfSlice crowded = { .rect = { 0, 0, 80, 80 }, .border = { 1, 2, 3, 4 } };

  for (int i = 0; i < NF_MAX_PINS; i++)
    crowded.pins.x.bands[crowded.pins.x.count++] = (NfBand){ 4 * i + 5, 4 * i + 7 };
  crowded.pins.y = crowded.pins.x;
  g_ptr_array_add (project->state->slices, nf_slice_entry_new ("crowded", source, &crowded));

  test_write ("AndroidManifest.xml", MANIFEST);
  return sample_export (project, "android", "res/drawable-nodpi");
}

static int
get_int (const guint8 *bytes)
{
  gint32 value;

  memcpy (&value, bytes, sizeof value);
  return GINT32_FROM_BE (value);
}

/* The chunk has counts at byte 1, padding at byte 12, and then the edges of each stretch run. */
static void
check_chunk (const guint8 *chunk, const NfSlice *slice)
{
  const guint8 *edge = chunk + 32;

  for (NfDirection direction = NF_ACROSS; direction <= NF_DOWN; direction++)
    {
      const NfProfile profile = nf_profile_get (slice, direction);

      g_assert_cmpint (chunk[1 + direction], ==, 2 * profile.pins.count + 2);
      g_assert_cmpint (get_int (chunk + 12 + 8 * direction), ==, profile.padding[0]);
      g_assert_cmpint (get_int (chunk + 16 + 8 * direction), ==, profile.padding[1]);
      g_assert_cmpint (get_int (edge), ==, profile.border[0]);
      for (int i = 0; i < profile.pins.count; i++, edge += 8)
        {
          g_assert_cmpint (get_int (edge + 4), ==, profile.pins.bands[i].from);
          g_assert_cmpint (get_int (edge + 8), ==, profile.pins.bands[i].to);
        }
      g_assert_cmpint (get_int (edge + 4), ==, profile.length - profile.border[1]);
      edge += 8;
    }
}

static void
check_package (const NfExport *export)
{
  test_succeeds (test_run ("unzip", "-q", "stage.apk", "-d", "unpacked"));
  for (guint i = 0; i < export->slices->len; i++)
    {
      g_autofree char *name = g_path_get_basename (sample_file (export, i)->path);
      g_autofree char *path =
        g_build_filename (test_path ("unpacked/res/drawable-nodpi-v4"), name, NULL);
      g_autoptr (GBytes) bytes = nf_path_read (path, 1, NULL);
      g_autoptr (NfImage) art = test_read_image (path);
      gsize length;

      check_chunk (nf_png_find_chunk (bytes, "npTc", &length),
                   &nf_export_slice (export, i)->settings);
      g_assert_true (nf_image_equal (art, nf_export_image_of (export, i)->image));
    }
}

static void
test_aapt (void)
{
  g_autoptr (NfExport) export = export_patches ();

  test_succeeds (test_run ("aapt", "package", "-M", "AndroidManifest.xml", "-S", "res", "-F",
                           "stage.apk", "-J", "."));
  check_package (export);
}

static void
test_aapt2 (void)
{
  g_autoptr (NfExport) export = export_patches ();

  test_succeeds (test_run ("aapt2", "compile", "--dir", "res", "-o", "compiled.zip"));
  test_succeeds (test_run ("aapt2", "link", "--manifest", "AndroidManifest.xml", "--java", ".",
                           "-o", "stage.apk", "compiled.zip"));
  check_package (export);
}

static void
link_theme (const NfProject *project)
{
  test_write ("AndroidManifest.xml", MANIFEST);
  nf_export_free (sample_export (project, "android", "res/drawable-nodpi"));
  test_succeeds (test_run ("aapt2", "compile", "--dir", "res", "-o", "compiled.zip"));
  test_succeeds (test_run ("aapt2", "link", "-I", FRAMEWORK, "--min-sdk-version", "21",
                           "--manifest", "AndroidManifest.xml", "-o", "stage.apk", "compiled.zip"));
}

/* The layout links only if every drawable that it names exists. */
static void
test_selectors (void)
{
  test_write (
    "res/layout/screen.xml",
    "<LinearLayout xmlns:android='http://schemas.android.com/apk/res/android'"
    "    android:background='@drawable/panel_states'"
    "    android:scrollbarThumbVertical='@drawable/scroll_states'>"
    "  <Button android:background='@drawable/button_states' android:textColor='@drawable/button_text'/>"
    "  <EditText android:background='@drawable/field_states'/>"
    "  <RadioButton android:background='@drawable/tab_states'/>"
    "  <ProgressBar android:progressDrawable='@drawable/mana_states'/>"
    "  <SeekBar android:thumb='@drawable/slider_states' android:progressDrawable='@drawable/slider_progress'/>"
    "  <CheckBox android:button='@drawable/check_states'/>"
    "</LinearLayout>");
  link_theme (theme_kit_write ());
  assert_contains (test_succeeds (test_run ("aapt2", "dump", "xmltree", "stage.apk", "--file",
                                            "res/drawable-nodpi-v4/button_states.xml")),
                   "state_pressed(0x010100a7)=true");
}

static void
test_odd_selectors (void)
{
  g_autoptr (NfProject) project = theme_kit_new_odd ();

  /* This slice has the name that the selector of the widget “end” would get. */
  nf_slice_entry_set_name (project->state->slices->pdata[0], "end_states");
  link_theme (project);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/android/aapt", test_aapt);
  g_test_add_func ("/android/aapt2", test_aapt2);
  g_test_add_func ("/android/selectors", test_selectors);
  g_test_add_func ("/android/odd-selectors", test_odd_selectors);
  return g_test_run ();
}
