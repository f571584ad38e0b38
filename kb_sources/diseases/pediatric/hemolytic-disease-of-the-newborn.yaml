# yaml-language-server: $schema=../../schema/disease.json
name: Hemolytic disease of the newborn
synonyms: [erythroblastosis fetalis, Rh hemolytic disease, ABO hemolytic disease, hemolytic disease of the fetus and newborn, rhesus disease]
mondo: MONDO:0006760
icd10cm: [P55, P56.0]
prior: 0.00006
ages: {"<15": 1, 15-44: 0.001, 45-64: 0.001, 65+: 0.001}
urgency: emergency
course: acute
risks:
  poor-prenatal-care: 5
findings:
  newborn: 0.95
  unconjugated-hyperbilirubinemia: 0.94
  blood-group-incompatibility: 0.92
  jaundice: 0.92
  positive-coombs: 0.85
  early-neonatal-jaundice: 0.75
  reticulocytosis: 0.75
  course-hours: 0.68
  anemia: 0.65
  high-ldh: 0.58
  red-cell-alloantibodies: 0.52
  nucleated-red-cells: 0.48
  spherocytes: 0.42
  pallor: 0.4
  course-days: 0.27
  hepatomegaly: 0.25
  splenomegaly: 0.25
  poor-feeding: 0.25
  lethargy: 0.2
  tachycardia: 0.2
  severe-anemia: 0.15
  thrombocytopenia: 0.12
  respiratory-distress: 0.1
  hypoglycemia: 0.1
  edema: 0.09
  hydrops-fetalis: 0.07
  polyhydramnios: 0.06
  course-weeks: 0.05
  high-pitched-cry: 0.04
