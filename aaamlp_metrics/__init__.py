"""Is this model really good? Does this feature leak?

The public names are listed in `__init__.pyi`, where editors and mypy see them too. That file and
this one are written by hand; the other modules are exported from the notebooks in nbs/.
"""

__version__ = "0.2.0"

import lazy_loader

from ._stored import stand_in_for_former_modules

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
stand_in_for_former_modules()
