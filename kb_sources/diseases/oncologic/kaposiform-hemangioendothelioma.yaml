# yaml-language-server: $schema=../../schema/disease.json
name: Kaposiform hemangioendothelioma
synonyms: [KHE, Kasabach-Merritt phenomenon, Kasabach-Merritt syndrome, tufted angioma]
mondo: MONDO:0016236
icd10cm: [D48.19]
expected: 0.0000003
ages: {"<15": 6, 15-44: 0.12, 45-64: 0.03, 65+: 0.02}
usual_ages: {from: 0, to: 12}
sexes: {male: 1.3, female: 1}
urgency: urgent
course: chronic
findings:
  anemia: 0.52
  cd34-positive: 0.55
  course-days: 0.15
  course-hours: 0.03
  course-months: 0.45
  course-weeks: 0.37
  deep-soft-tissue-mass: 0.55
  endothelial-markers: 0.68
  high-d-dimer: 0.62
  hypervascular-mass: 0.52
  infiltrative-mass: 0.62
  limb-swelling: 0.32
  low-fibrinogen: 0.58
  newborn: 0.3
  onset-at-birth: 0.45
  painful-mass: 0.32
  petechiae: 0.25
  pleural-effusion: 0.1
  prolonged-pt: 0.28
  purpura: 0.32
  rapidly-growing-mass: 0.55
  reduced-joint-motion: 0.18
  retroperitoneal-mass: 0.1
  severe-thrombocytopenia: 0.5
  skin-induration: 0.5
  skin-plaques: 0.32
  skin-warmth: 0.32
  slit-like-vascular-spaces: 0.48
  spindle-cells: 0.65
  thrombocytopenia: 0.7
  vascular-proliferation: 0.55
  violaceous-lesions: 0.7
