# Model-written: no patient is behind this case.
id: infectious-returning-traveler
age: 35
sex: male
text: >-
  A 35-year-old surveyor has had five days of intermittent fever with shaking
  chills, followed each time by heavy sweating. He also has headache, muscle
  aches and nausea. He returned from Ghana two weeks ago, where he had many
  mosquito bites. He denies cough, diarrhea and rash. Temperature is 39.6 C,
  pulse 112/min and blood pressure 112/70 mm Hg. He appears ill and has mild
  scleral icterus. The spleen tip is palpable. There is no neck stiffness or
  lymphadenopathy. Hemoglobin is 10.4 g/dL, platelet count 72,000/mm3, total
  bilirubin 2.8 mg/dL and LDH 540 U/L. A blood film has been sent.
reference: [malaria]
