#include "doc/base/path.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "doc/base/dependencies.h"
#include "doc/base/system.h"

#define MAX_LINKS 40
#define SEPARATORS "/" G_DIR_SEPARATOR_S

static char *
join (const char *folder, const char *path)
{
  return g_path_is_absolute (path) ? g_strdup (path) : g_build_filename (folder, path, NULL);
}

/* POSIX resolves ".." from where a linked folder really is, so it cannot just remove a name. */
static char *
make_absolute (const char *folder, const char *path)
{
  g_autofree char *joined = join (folder, path);
  g_autofree char *ended = g_strconcat (joined, "/", NULL);
  char *last_climb = g_strrstr (ended, "/../");
  g_autofree char *real = NULL;

  if (last_climb != NULL && nf_system_climbs_from_target)
    {
      last_climb[strlen ("/..")] = '\0';
      real = nf_system_real_path (ended);
    }
  if (real == NULL)
    return g_canonicalize_filename (joined, NULL);
  last_climb += strlen ("/../");
  return g_canonicalize_filename (last_climb + strspn (last_climb, "/"), real);
}

char *
nf_path_absolute (const char *path)
{
  return make_absolute (".", path);
}

char *
nf_path_build (const char *folder, const char *stem, const char *suffix)
{
  g_autofree char *name = g_strconcat (stem, suffix, NULL);

  return g_build_filename (folder, name, NULL);
}

static char *
follow (const char *path, int *links_left)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *real = nf_system_real_path (path);
  g_autofree char *target = NULL;
  g_autofree char *next = NULL;

  if (real != NULL || g_str_equal (parent, path))
    return g_strdup (real != NULL ? real : path);
  real = follow (parent, links_left);
  target = g_file_read_link (path, NULL);
  if (target == NULL || --*links_left < 0)
    return g_build_filename (real, name, NULL);
  next = make_absolute (real, target);
  return follow (next, links_left);
}

char *
nf_path_real (const char *path)
{
  g_autofree char *absolute = nf_path_absolute (path);

  return follow (absolute, &(int){ MAX_LINKS });
}

char *
nf_path_follow_link (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? nf_path_real (path) : nf_path_absolute (path);
}

const char *
nf_path_find_windows_root (const char *path)
{
  if (G_DIR_SEPARATOR == '/' && g_str_has_prefix (path, "//") &&
      !g_file_test (path, G_FILE_TEST_EXISTS))
    return path;
  for (const char *slash = strchr (path, '/'); G_DIR_SEPARATOR == '/' && slash != NULL;
       slash = strchr (slash + 1, '/'))
    if ((g_ascii_isalpha (slash[1]) && slash[2] == ':' && strchr ("/\\", slash[3]) != NULL) ||
        g_str_has_prefix (slash, "/\\\\"))
      return slash + 1;
  return NULL;
}

char *
nf_path_relocate (const char *path, const char *from, const char *to)
{
  const char *rest = g_str_has_prefix (path, from) ? path + strlen (from) : NULL;

  return rest != NULL && (*rest == '\0' || G_IS_DIR_SEPARATOR (*rest))
           ? g_strconcat (to, rest, NULL)
           : g_strdup (path);
}

static gboolean
leaves_folder (const char *relative)
{
  return g_str_has_prefix (relative, "../") || g_str_equal (relative, "..");
}

char *
nf_path_resolve (const char *folder, const char *written)
{
  g_autofree char *slashed = g_strdelimit (g_strdup (written), "\\", '/');
  g_autofree char *literal = strchr (written, '\\') != NULL ? join (folder, written) : NULL;

  /* Outside Windows, a name may really hold a backslash. */
  return make_absolute (
    folder, literal != NULL && g_file_test (literal, G_FILE_TEST_EXISTS) ? written : slashed);
}

char *
nf_path_in_state (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_user_state_dir (), "ninefold", name, NULL);

  return nf_path_absolute (path);
}

/* The parts of `path` that no ".." can leave: its drive, or its server and share. */
static guint
count_root_parts (const char *path)
{
  const char *rest = g_path_skip_root (path);
  guint count = 0;

  for (const char *at = path; rest != NULL && at < rest; at++)
    count += G_IS_DIR_SEPARATOR (*at);
  return count;
}

/* A path on another drive stays absolute. */
static char *
make_relative (const char *folder, const char *path)
{
  g_auto (GStrv) from = g_strsplit_set (folder, SEPARATORS, -1);
  g_auto (GStrv) to = g_strsplit_set (path, SEPARATORS, -1);
  GString *relative = g_string_new (NULL);
  guint shared = 0;

  while (from[shared] != NULL && to[shared] != NULL &&
         nf_system_same_name (from[shared], to[shared]))
    shared++;
  if (shared < count_root_parts (path))
    shared = 0;
  for (guint i = shared; shared > 0 && from[i] != NULL && from[i][0] != '\0'; i++)
    g_string_append (relative, "../");
  for (guint i = shared; to[i] != NULL; i++)
    g_string_append_printf (relative, "%s/", to[i]);
  if (relative->len == 0)
    g_string_append (relative, "./");
  return g_string_free (g_string_truncate (relative, relative->len - 1), FALSE);
}

static gsize
count_climbs (const char *relative)
{
  return leaves_folder (relative) ? 1 + count_climbs (relative + MIN (3, strlen (relative))) : 0;
}

/* The relative path from one folder to another, and their ids when it was worked out. */
typedef struct
{
  char *from, *to, *way;
  gint64 ids[2];
} Way;

static void
free_way (gpointer data)
{
  Way *self = data;

  g_free (self->from);
  g_free (self->to);
  g_free (self->way);
  g_free (self);
}

static char *
find_way (const char *from, const char *to)
{
  g_autofree char *real_from = nf_path_real (from);
  g_autofree char *real_to = nf_path_real (to);
  g_autofree char *as_linked = make_relative (real_from, to);
  g_autofree char *as_real = make_relative (real_from, real_to);

  /* Both are right. The one that stays nearer is likelier to survive a move of the project. */
  return g_strdup (count_climbs (as_real) < count_climbs (as_linked) ? as_real : as_linked);
}

/* Following links is slow, and an export asks about one folder for each of its files. */
static const char *
find_way_cached (const char *from, const char *to)
{
  static GPrivate last = G_PRIVATE_INIT (free_way);
  const gint64 ids[] = { nf_system_stamp (from).id, nf_system_stamp (to).id };
  Way *way = g_private_get (&last);

  if (way == NULL || !g_str_equal (way->from, from) || !g_str_equal (way->to, to) ||
      memcmp (way->ids, ids, sizeof ids) != 0)
    {
      way = g_new (Way, 1);
      *way = (Way){ g_strdup (from), g_strdup (to), find_way (from, to), { ids[0], ids[1] } };
      g_private_replace (&last, way);
    }
  return way->way;
}

char *
nf_path_relative (const char *folder, const char *path)
{
  g_autofree char *relative = make_relative (folder, path);
  g_autofree char *parent = NULL;
  g_autofree char *name = NULL;
  const char *way;

  if (!leaves_folder (relative) || !nf_system_climbs_from_target)
    return g_steal_pointer (&relative);
  if (g_str_has_suffix (relative, ".."))
    return find_way (folder, path);
  parent = g_path_get_dirname (path);
  name = g_path_get_basename (path);
  way = find_way_cached (folder, parent);
  return g_str_equal (way, ".") ? g_steal_pointer (&name) : g_build_path ("/", way, name, NULL);
}

char *
nf_path_display (const char *path)
{
  g_autofree char *current = g_get_current_dir ();
  g_autofree char *absolute = nf_path_absolute (path);
  g_autofree char *relative = make_relative (current, absolute);
  const gboolean at_root = *g_path_skip_root (current) == '\0';

  return g_filename_display_name (at_root || leaves_folder (relative) ? absolute : relative);
}

gboolean
nf_path_has_suffix (const char *path, const char *suffix)
{
  const size_t length = strlen (path);
  const size_t suffix_length = strlen (suffix);

  return length >= suffix_length && g_ascii_strcasecmp (path + length - suffix_length, suffix) == 0;
}

gboolean
nf_path_has_any_suffix (const char *path, const char *const *suffixes)
{
  while (*suffixes != NULL && !nf_path_has_suffix (path, *suffixes))
    suffixes++;
  return *suffixes != NULL;
}

char *
nf_path_stem (const char *path)
{
  static const char *const double_suffixes[] = {
    ".nine.json", ".atlas.json", ".rgame.json", ".skin.json", ".9.png", ".png.meta",
  };
  char *name = g_filename_display_basename (path);
  char *dot = strrchr (name, '.');

  for (size_t i = 0; i < G_N_ELEMENTS (double_suffixes); i++)
    if (nf_path_has_suffix (name, double_suffixes[i]))
      dot = name + strlen (name) - strlen (double_suffixes[i]);
  if (dot != NULL && dot != name)
    *dot = '\0';
  return name;
}

static gboolean
check_readable (const char *path, int max_mib, GError **error)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return nf_fail_errno (error, path, errno);
  if (!S_ISREG (status.st_mode))
    nf_fail (error, NF_ERROR_UNSUPPORTED, _ ("not a regular file"));
  else if (status.st_size > (goffset) max_mib << 20)
    nf_fail (error, NF_ERROR_LIMIT, _ ("the file is larger than the limit of %d MiB"), max_mib);
  else
    return TRUE;
  return nf_fail_in (error, path);
}

GBytes *
nf_path_read (const char *path, int max_mib, GError **error)
{
  char *contents;
  gsize length;

  nf_dependencies_add (path);
  if (!check_readable (path, max_mib, error) ||
      !g_file_get_contents (path, &contents, &length, error))
    return NULL;
  return g_bytes_new_take (contents, length);
}

gboolean
nf_path_exists (const char *path)
{
  nf_dependencies_add (path);
  return g_file_test (path, G_FILE_TEST_EXISTS);
}

char *
nf_path_find_root (const char *folder, const char *marker)
{
  g_autofree char *path = nf_path_resolve (folder, marker);
  g_autofree char *parent = g_path_get_dirname (folder);

  if (nf_path_exists (path))
    return g_strdup (folder);
  return g_str_equal (parent, folder) ? NULL : nf_path_find_root (parent, marker);
}

char *
nf_path_from_root (const char *folder, const char *marker)
{
  g_autofree char *root = nf_path_find_root (folder, marker);
  g_autofree char *way = root != NULL ? nf_path_relative (root, folder) : NULL;

  if (root == NULL)
    return NULL;
  return g_str_equal (root, folder) ? g_strdup ("") : g_strconcat (way, "/", NULL);
}

GHashTable *
nf_path_table_new (GDestroyNotify free_value)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_value);
}

gboolean
nf_fail_in (GError **error, const char *path)
{
  g_autofree char *name = error != NULL ? nf_path_display (path) : NULL;

  g_prefix_error (error, "%s: ", name);
  return FALSE;
}

gboolean
nf_fail_errno (GError **error, const char *path, int errno_value)
{
  nf_fail (error, NF_ERROR_IO, "%s", g_strerror (errno_value));
  return nf_fail_in (error, path);
}
