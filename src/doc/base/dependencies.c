#include "doc/base/dependencies.h"

#include "doc/base/system.h"

/* Two changes within one tick of the system's clock get the same time. */
#define TICK (16 * G_TIME_SPAN_MILLISECOND)

static GMutex mutex;
static GHashTable *stamps; /* path → NfFileStamp */

void
nf_dependencies_start (void)
{
  stamps = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

static void
store (const char *path, NfFileStamp stamp, gboolean replaces)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (replaces || !g_hash_table_contains (stamps, path))
    g_hash_table_insert (stamps, g_strdup (path), g_memdup2 (&stamp, sizeof stamp));
}

void
nf_dependencies_add (const char *path)
{
  NfFileStamp stamp;
  gint64 age;

  if (stamps == NULL)
    return;
  stamp = nf_system_stamp (path);
  age = g_get_real_time () - stamp.changed;
  if (age >= 0 && age < TICK)
    g_usleep (TICK - age);
  store (path, stamp, FALSE);
}

void
nf_dependencies_renew (const char *path)
{
  if (stamps != NULL)
    store (path, nf_system_stamp (path), TRUE);
}

GVariant *
nf_dependencies_finish (void)
{
  g_autoptr (GHashTable) all = g_steal_pointer (&stamps);
  g_auto (GVariantBuilder) list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (NF_DEPENDENCIES_TYPE));
  GHashTableIter iter;
  gpointer path, value;

  for (g_hash_table_iter_init (&iter, all); g_hash_table_iter_next (&iter, &path, &value);)
    {
      const NfFileStamp *stamp = value;

      if (stamp->changed != 0 && stamp->changed % G_USEC_PER_SEC == 0)
        return NULL;
      g_variant_builder_add (&list, "(^ayxxx)", path, stamp->id, stamp->size, stamp->changed);
    }
  return g_variant_builder_end (&list);
}

gboolean
nf_dependencies_are_unchanged (GVariant *dependencies)
{
  GVariantIter iter;
  const char *path;
  NfFileStamp old;

  g_variant_iter_init (&iter, dependencies);
  while (g_variant_iter_next (&iter, "(^&ayxxx)", &path, &old.id, &old.size, &old.changed))
    {
      const NfFileStamp now = nf_system_stamp (path);

      if (memcmp (&old, &now, sizeof now) != 0)
        return FALSE;
    }
  return g_variant_n_children (dependencies) > 0;
}
