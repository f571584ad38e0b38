from .patient_table import write_patient_table as write_patient_table
from .printing import print_comparison as print_comparison
from .printing import print_predictions as print_predictions
from .printing import print_study as print_study
from .tasks import check_network_file as check_network_file
from .tasks import write_example_network as write_example_network
