"""One request at a time reads, lays out or paints: the caches are the whole process's, and are not thread-safe."""

import threading

ENGINE = threading.RLock()
