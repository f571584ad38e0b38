# Model-written: no patient is behind this case.
id: psychiatric-sudden-terror
age: 26
sex: female
text: >-
  A 26-year-old student describes 3 months of sudden episodes of intense fear that come without
  warning and fade within twenty minutes. During them her heart races, she sweats and trembles, and she
  has shortness of breath, dizziness and tingling around the mouth. She feels detached from her
  surroundings and is afraid of dying. She now worries about another attack and avoids crowds and
  buses. She has no weight loss or heat intolerance and takes no medication. Her pulse is 78/min and
  blood pressure 116/72 mm Hg. The thyroid is not enlarged and there is no murmur. The ECG is normal,
  and TSH is 1.9 mU/L.
reference: [panic disorder]
