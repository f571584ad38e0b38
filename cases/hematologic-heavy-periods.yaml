# Model-written: no patient is behind this case.
id: hematologic-heavy-periods
age: 24
sex: female
text: >-
  A 24-year-old woman reports five months of fatigue and shortness of breath on
  exertion, and says that she craves ice. She has always had heavy periods,
  frequent nosebleeds and easy bruising, and had prolonged bleeding after a
  dental extraction last year. Her mother has a bleeding disorder. She has
  pale conjunctivae and spoon-shaped nails, but no petechiae, lymphadenopathy
  or splenomegaly. Hemoglobin is 8.9 g/dL, MCV 69 fL, platelet count
  380,000/mm3 and ferritin 5 ng/mL. Total iron-binding capacity is increased.
  The prothrombin time is normal and the partial thromboplastin time is
  44 seconds. Ristocetin cofactor activity is low.
reference: [von willebrand disease, iron deficiency anemia]
