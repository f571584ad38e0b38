# yaml-language-server: $schema=../../schema/disease.json
name: G6PD deficiency
synonyms: [favism, glucose-6-phosphate dehydrogenase deficiency]
mondo: MONDO:0005775
icd10cm: [D55.0, D75.A]
icd9cm: ["282.2"]
expected: 0.000025
ages: {"<15": 2, 15-44: 1.2, 45-64: 0.5, 65+: 0.3}
usual_ages: {from: 0.01, to: 52}
sexes: {male: 6, female: 1}
urgency: urgent
course: relapsing
broader: hemolytic-anemia
causes:
  acute-tubular-necrosis: 0.03
  methemoglobinemia: 0.04
  neonatal-jaundice: 0.08
risks:
  african-ancestry: 4.5
  antimalarial-use: 45
  asian-ancestry: 3
  family-affected-males: 12
  family-anemia: 8
  family-jaundice: 10
  family-similar-illness: 2.5
  fava-beans: 1200
  mediterranean-ancestry: 14
  new-medication: 3
  oxidant-drug-use: 100
  oxidizing-agent-exposure: 10
  recent-antibiotics: 3
  recent-infection: 2.5
  sulfonamide-use: 40
findings:
  abdominal-pain: 0.28
  anemia: 0.88
  anisopoikilocytosis: 0.17
  back-pain: 0.25
  bite-cells: 0.5
  chills: 0.03
  cola-colored-urine: 0.4
  conjunctival-pallor: 0.42
  course-days: 0.5
  course-hours: 0.42
  course-months: 0.04
  course-weeks: 0.04
  cyanosis: 0.03
  dark-urine: 0.66
  dizziness: 0.25
  dyspnea: 0.42
  dysuria: 0.03
  episodic-course: 0.17
  exercise-intolerance: 0.17
  exertional-dyspnea: 0.17
  fatigue: 0.66
  fever: 0.17
  flank-pain: 0.17
  flow-murmur: 0.03
  gallstones: 0.03
  generalized-weakness: 0.42
  gross-hematuria: 0.03
  headache: 0.12
  heinz-bodies: 0.45
  hematuria: 0.17
  heme-positive-urine-without-red-cells: 0.42
  hemoglobinemia: 0.25
  hemoglobinuria: 0.42
  high-creatinine: 0.03
  high-ldh: 0.88
  high-methemoglobin: 0.07
  high-rdw: 0.17
  jaundice: 0.8
  lethargy: 0.12
  leukocytosis: 0.17
  low-g6pd: 0.85
  low-haptoglobin: 0.82
  malaise: 0.17
  marked-ldh: 0.3
  nausea: 0.17
  neonatal-jaundice: 0.22
  nucleated-red-cells: 0.03
  oliguria: 0.03
  pallor: 0.66
  palpitations: 0.17
  presyncope: 0.03
  prolonged-neonatal-jaundice: 0.04
  recurrent-jaundice: 0.17
  reticulocytosis: 0.66
  schistocytes: 0.03
  severe-anemia: 0.17
  spherocytes: 0.03
  splenomegaly: 0.03
  sudden-onset: 0.42
  tachycardia: 0.42
  tachypnea: 0.03
  unconjugated-hyperbilirubinemia: 0.78
  urobilinogen-high: 0.42
  vomiting: 0.12
