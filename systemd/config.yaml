# Configuration of wikiparsed and wikiparsectl. With no key set, this host is a head on loopback.
# Relative paths start at this file's folder. Restart the daemon after a change.

# A cluster has one head, which keeps the queue and writes the run folders, and any number of workers.
#role: worker

# For a worker: the head's `listen` address, HOST or HOST:PORT.
#head: 10.0.0.1

# The IPv4 address at which the other hosts reach this one; on the head, with :PORT if 6379 will not do.
# Until it is set, nothing listens beyond loopback. Traffic between hosts is encrypted.
#listen: 10.0.0.2

# All other ports are taken from this range. docs/deployment.md has a firewall rule for it.
#ports: 20000-20999

# What `wikiparsectl status` and `drain --host` call this host. Default: its host name.
#name: attic

# Holds the queue, the control socket, this host's certificate, Ray's logs and a worker's copy of the templates.
#state_dir: /var/lib/wikiparsed

# The cluster's secret. The head makes it at its first start; copy it to each worker.
# Default: `token` in state_dir.
#token_file: /var/lib/wikiparsed/token

# Default: one for each core that the daemon may use. A head with 0 leaves all parsing to the workers.
#parsers: 8

# A parser that holds more memory than this is replaced.
#parser_memory_mib: 2048

# The memory that building a release may use. Default: a quarter of the host's.
#release_memory_mib: 4096

# Work pauses while the run folder's disk, or this host's state_dir, has less room than this.
# It is also the default of `--min-free-gib`.
#min_free_gib: 1

# On the head: how long a host may be silent before its streams go to others.
#lease_seconds: 30

# On the head: the Ray dashboard, always on loopback; 0 for none. Default: 8265, or a free port if that is taken.
#dashboard_port: 8265

# Prometheus metrics. Default: a free one of `ports`, which `wikiparsectl status` shows.
#metrics_port: 9265

# What one parser on this host costs for an hour. A host with a price works only for jobs with --budget-usd.
#usd_per_core_hour: 0.04
