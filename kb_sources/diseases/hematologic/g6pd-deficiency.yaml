# yaml-language-server: $schema=../../schema/disease.json
name: G6PD deficiency
synonyms: [favism, glucose-6-phosphate dehydrogenase deficiency]
mondo: MONDO:0005775
icd10cm: [D55.0, D75.A]
icd9cm: ["282.2"]
expected: 0.000015
ages: {"<15": 2, 15-44: 1, 45-64: 0.4, 65+: 0.2}
sexes: {male: 1, female: 0.15}
urgency: urgent
course: relapsing
causes:
  acute-tubular-necrosis: 0.03
risks:
  african-ancestry: 4.5
  antimalarial-use: 45
  asian-ancestry: 3
  family-anemia: 8
  family-jaundice: 10
  family-similar-illness: 2.5
  fava-beans: 1200
  mediterranean-ancestry: 14
  new-medication: 3
  oxidant-drug-use: 100
  recent-antibiotics: 3
  recent-infection: 2.5
  sulfonamide-use: 40
findings:
  abdominal-pain: 0.2
  anemia: 0.985
  anisopoikilocytosis: 0.2
  back-pain: 0.5
  bite-cells: 0.8
  chills: 0.025
  cola-colored-urine: 0.2
  conjunctival-pallor: 0.5
  course-days: 0.8
  course-hours: 0.5
  cyanosis: 0.025
  dark-urine: 0.8
  dizziness: 0.2
  dyspnea: 0.5
  dysuria: 0.025
  episodic-course: 0.2
  exercise-intolerance: 0.2
  exertional-dyspnea: 0.2
  fatigue: 0.8
  fever: 0.2
  flank-pain: 0.2
  flow-murmur: 0.025
  gallstones: 0.025
  generalized-weakness: 0.5
  gross-hematuria: 0.025
  headache: 0.025
  heinz-bodies: 0.8
  hematuria: 0.2
  heme-positive-urine-without-red-cells: 0.2
  hemoglobinuria: 0.5
  high-creatinine: 0.025
  high-ldh: 0.8
  high-rdw: 0.2
  jaundice: 0.8
  lethargy: 0.025
  leukocytosis: 0.2
  low-g6pd: 0.8
  low-haptoglobin: 0.8
  malaise: 0.2
  nausea: 0.2
  neonatal-jaundice: 0.2
  nucleated-red-cells: 0.025
  oliguria: 0.025
  pallor: 0.8
  palpitations: 0.2
  presyncope: 0.025
  recurrent-jaundice: 0.2
  reticulocytosis: 0.8
  schistocytes: 0.025
  severe-anemia: 0.2
  spherocytes: 0.025
  splenomegaly: 0.025
  sudden-onset: 0.5
  tachycardia: 0.5
  tachypnea: 0.025
  unconjugated-hyperbilirubinemia: 0.8
  urobilinogen-high: 0.5
  vomiting: 0.025
