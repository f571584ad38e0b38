# Model-written: no patient is behind this case.
id: cardiovascular-pleuritic-pain
age: 31
sex: male
text: >-
  A 31-year-old teacher comes in with 3 days of sharp chest pain behind the breastbone.
  The pain is worse on deep inspiration and when he lies flat, and it eases when he sits up and
  leans forward. He had an upper respiratory infection two weeks ago. He does not smoke and takes no
  medication. His temperature is 38.1 C, pulse 104/min and blood pressure 124/78 mm Hg. The lungs are
  clear and there is no jugular venous distension or leg swelling. A scratchy sound is heard over
  the precordium. The ECG shows widespread concave ST elevation with PR depression. C-reactive
  protein is 64 mg/L.
reference: [acute pericarditis]
