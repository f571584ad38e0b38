# yaml-language-server: $schema=../../schema/disease.json
name: Hemolytic disease of the newborn
synonyms: [erythroblastosis fetalis, Rh hemolytic disease, ABO hemolytic disease, hemolytic disease of the fetus and newborn, rhesus disease]
mondo: MONDO:0006760
icd10cm: [P55, P56.0]
expected: 0.00006
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0, to: 0.02}
urgency: emergency
course: acute
risks:
  poor-prenatal-care: 5
findings:
  anemia: 0.65
  anisopoikilocytosis: 0.3
  ascites: 0.06
  blood-group-incompatibility: 0.92
  cardiomegaly: 0.06
  conjugated-hyperbilirubinemia: 0.08
  course-days: 0.27
  course-hours: 0.68
  course-weeks: 0.05
  early-neonatal-jaundice: 0.75
  edema: 0.09
  hepatomegaly: 0.25
  high-ldh: 0.58
  high-pitched-cry: 0.04
  hydrops-fetalis: 0.07
  hypersomnia: 0.18
  hypoglycemia: 0.1
  hypotonia: 0.1
  jaundice: 0.92
  lethargy: 0.2
  newborn: 0.95
  nucleated-red-cells: 0.48
  onset-at-birth: 0.4
  pallor: 0.4
  petechiae: 0.04
  polyhydramnios: 0.06
  poor-feeding: 0.25
  positive-coombs: 0.85
  red-cell-alloantibodies: 0.52
  respiratory-distress: 0.1
  reticulocytosis: 0.75
  severe-anemia: 0.15
  spherocytes: 0.42
  splenomegaly: 0.25
  tachycardia: 0.2
  tachypnea: 0.15
  thrombocytopenia: 0.12
  unconjugated-hyperbilirubinemia: 0.94
