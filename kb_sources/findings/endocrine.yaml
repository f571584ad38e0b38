# yaml-language-server: $schema=../schema/findings.json

abnormal-glucose-tolerance:
  name: Abnormal glucose tolerance test
  hpo: HP:0004924
  kind: routine-test
  background: 0.005
  wordings:
    - "{abnormal|positive} {OGTT|oral glucose tolerance}"

absent-olfactory-bulbs:
  name: Absent olfactory bulbs
  kind: costly-test
  background: 0.0001
  wordings: ["olfactory bulb {aplasia|hypoplasia|agenesis}", "hypoplastic olfactory {bulbs|sulci}"]

absent-or-ectopic-thyroid:
  name: Absent or ectopic thyroid
  kind: costly-test
  background: 0.0001
  wordings:
    - "{lingual|ectopic} thyroid"
    - "thyroid {agenesis|dysgenesis|hypoplasia}"
    - athyreosis

acral-enlargement:
  name: Enlarged hands and feet
  kind: symptom
  background: 0.0005
  wordings:
    - acral {enlargement|growth}
    - large {doughy|fleshy|sweaty} hands
    - new shoe sizes
    - thick fingers
    - unable {get|take|slip} {ring|wedding band} off
    - "{doughy|fleshy|spade} hands"
    - "{enlarged|bigger|spade-like|broad} {hands|feet}"
    - "{gone up|went up} shoe sizes"
    - "{hands|feet} {grown|larger}"
    - "{increased|larger|bigger|change in} {shoe|ring|glove} size"
    - "{larger|bigger|wider} {shoes|gloves|rings}"
    - "{no longer|unable} wear {rings|wedding band}"
    - "{outgrown|outgrew} {shoes|gloves|rings}"
    - "{ring|wedding band|shoes|gloves} {not fit|unable remove|cut off}"
    - "{thickened|increased} heel pad"
    - "{thick|large|broad} {spade-like|shovel-like|meaty} hands"
    - "{rings|gloves|wedding band} {no longer fit|too small|resized}"

adrenal-destruction:
  name: Atrophic or calcified adrenal glands
  kind: costly-test
  background: {rate: 0.0001947030356243344, basis: derived}
  wordings:
    - "adrenal {atrophy|calcification}"
    - "{small|atrophic|calcified} {adrenals|adrenal glands}"

adrenal-enlargement:
  name: Bilateral adrenal enlargement
  hpo: HP:0008221
  kind: costly-test
  background: 0.001
  wordings:
    - adrenal hyperplasia
    - "{enlarged|thickened} adrenal glands"

adrenal-hematoma:
  name: Adrenal hematoma
  kind: costly-test
  background: 0.0001
  wordings:
    - "hyperdense adrenal"
    - blood adrenal glands
    - adrenal hemorrhage

adrenal-mass:
  name: Adrenal mass
  is_a: [mass-lesion]
  hpo: HP:0034880
  kind: costly-test
  background: 0.003
  wordings:
    - mass above kidney
    - mass {superior to|atop} kidney
    - paraganglioma
    - suprarenal mass
    - "{adrenal|suprarenal} {nodule|adenoma|tumor|lesion|incidentaloma}"
    - "{mass|lesion} adrenal {gland|region|fossa}"

adrenal-vein-lateralization:
  name: Lateralization on adrenal vein sampling
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - adrenal vein sampling {lateralizes|unilateral}

adrenergic-spells:
  name: Spells of headache, sweating and palpitations
  is_a: [headache, sweating]
  kind: symptom
  background: 0.001
  wordings:
    - spells sweating palpitations
    - headache, palpitations and {sweating|diaphoresis}
    - palpitations, {sweating|diaphoresis} and headache
    - "{episodes|episodic|spells|attacks|paroxysms} headache {sweating|diaphoresis} palpitations"
    - "{episodes|spells|attacks} headache {sweating|diaphoresis}"
    - "{hyperadrenergic|adrenergic} spells"

advanced-bone-age:
  name: Advanced bone age
  hpo: HP:0005616
  kind: routine-test
  background: 0.0005
  exclusive: [bone-age]
  wordings: ["accelerated skeletal maturation", "advanced skeletal age"]

buffalo-hump:
  name: Buffalo hump
  hpo: HP:0025383
  kind: sign
  background: 0.001
  wordings:
    - bilateral supraclavicular fullness
    - fat deposit scapulae
    - fat pad {neck|back|cervical}
    - fat {back of neck|between scapulae|between shoulder blades|nape}
    - hump {neck|upper back}
    - "{dorsocervical|cervicodorsal} {hump|fullness|pad}"
    - "{dorsocervical|supraclavicular|interscapular|dorsal|posterior cervical} fat"
    - "{fat|fatty|adipose} {pad|deposit|hump|tissue} {back of neck|upper back|posterior neck|base of neck|between shoulders}"
    - "{hump|deposit|accumulation} of fat neck"
    - "{fat|hump|fatty lump} {between shoulders|back of neck|upper back}"

central-acth-gradient:
  name: Central ACTH gradient on petrosal sampling
  kind: invasive
  background: 0.0001
  wordings:
    - petrosal sinus sampling gradient

central-obesity:
  name: Central obesity
  hpo: HP:0012743
  kind: sign
  background: 0.025
  wordings:
    - central {adiposity|weight gain}
    - fat around {abdomen|waist|trunk}
    - increased waist circumference
    - obese trunk thin limbs
    - weight gain {trunk|midsection|waist}
    - "{thin|slender} {limbs|arms and legs}"
    - "{truncal|central} fat"
    - weight gain {around|mainly} {abdomen|waist}
    - "{truncal|centripetal|visceral} {obesity|adiposity|weight gain}"
    - abdominal adiposity
    - "{thickened|thicker} round the middle"
    - weight all on the belly
    - apple-shaped body

coarse-facial-features:
  name: Coarse facial features
  hpo: HP:0000280
  kind: sign
  background: 0.0005
  wordings:
    - acromegalic
    - change {facial appearance|facial features}
    - coarser {features|face}
    - deep nasolabial folds
    - deep {skin folds|forehead creases}
    - face changed old photographs
    - prominent facial features
    - thick lips
    - fleshy nose
    - "{coarsening|coarse} {features|facies}"
    - "{broad|widened} nose"
    - bulbous nose
    - enlarged nose and {lips|jaw|tongue|hands}

cold-intolerance:
  name: Cold intolerance
  hpo: HP:6000855
  kind: symptom
  background: 0.005
  wordings:
    - cannot {tolerate|stand} cold
    - colder than {others|usual}
    - feels cold even
    - feels cold {all the time|when others}
    - feels {unusually|excessively|too|more} cold
    - raises thermostat
    - turns {thermostat|heating} up
    - wearing {jacket|coat|gloves} {despite|summer|warm weather}
    - wears {sweater|extra layers|coat} {warm|summer|indoors}
    - "{always|constantly} freezing"
    - "{always|constantly} {feels cold|cold|chilly}"
    - "{chilly|freezing|cold} when {others|everyone} {comfortable|warm}"
    - "{sensitivity|intolerant} to cold"
    - "{unable|difficulty} {keep|stay} warm"
    - "{wears|needs} {extra layers|extra blankets|multiple layers}"
    - "{cold|freezing} all the time"
    - unable to get warm
    - unable to bear cold
    - "{not|unable} tolerate cold weather"
    - prefers {warm|hot} weather
    - "wears {cardigan|sweater} when {others|colleagues}"
    - keeps sweater at desk
    - feels the cold more
    - socks and blankets in summer

cold-thyroid-nodule:
  name: Cold thyroid nodule
  is_a: [thyroid-nodule]
  kind: costly-test
  background: {rate: 0.000250042481138424, basis: derived}
  wordings:
    - "{cold|nonfunctioning|hypofunctioning} nodule"

delayed-bone-age:
  name: Delayed bone age
  hpo: HP:0002750
  kind: routine-test
  background: 0.001
  exclusive: [bone-age]
  wordings: ["delayed skeletal maturation", "retarded bone age"]

desmopressin-response:
  name: Urine concentrated by desmopressin
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  exclusive: [desmopressin-test]
  wordings:
    - responds to {desmopressin|DDAVP}
    - "{desmopressin|vasopressin|DDAVP}, urine osmolality {increases|rises|rose}"
    - "{osmolality|osmolarity} {increases|rises|rose|doubles} {desmopressin|vasopressin|DDAVP|ADH}"

diffuse-goiter:
  name: Diffuse goiter
  is_a: [goiter]
  kind: sign
  background: 0.003
  wordings:
    - diffuse swelling anterior neck
    - diffuse thyromegaly
    - "{diffusely|symmetrically|uniformly|smoothly} enlarged thyroid"
    - "{smooth|symmetric} goiter"

failed-aldosterone-suppression:
  name: Aldosterone not suppressed by salt loading
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{fails|failure} to suppress aldosterone"
    - "{nonsuppressible|unsuppressed} aldosterone"
    - "{positive|abnormal} {saline infusion|saline suppression|salt loading|sodium loading|captopril challenge} test"

failed-cosyntropin-response:
  name: Blunted cortisol response to cosyntropin
  kind: costly-test
  background: {rate: 0.00012556181144930467, basis: derived}
  wordings:
    - cortisol remains low {cosyntropin|ACTH}
    - cortisol {fails|does not} {rise|increase}
    - "{abnormal|failed|blunted|inadequate|subnormal|flat} {cosyntropin|ACTH stimulation|Synacthen|corticotropin stimulation}"

failed-dexamethasone-suppression:
  name: Cortisol not suppressed by dexamethasone
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  measured:
    dexamethasone-cortisol: {from: 1.9}
  wordings:
    - cortisol remains elevated dexamethasone
    - high-dose dexamethasone suppresses
    - "{abnormal|positive|failed} dexamethasone suppression"
    - "{fails|failure} to suppress {cortisol|dexamethasone}"
    - "{nonsuppressible|unsuppressed} cortisol"

failed-gh-stimulation:
  name: Blunted growth hormone response
  kind: routine-test
  background: 0.0002
  wordings:
    - "low peak {GH|growth hormone}"
    - "{clonidine|arginine|glucagon} stimulation {blunted|subnormal}"

failed-gh-suppression:
  name: Growth hormone not suppressed by glucose
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{fails|failure} to suppress {growth hormone|GH}"
    - "{growth hormone|GH} remains elevated glucose"
    - "{nonsuppressible|unsuppressed} {growth hormone|GH}"

failed-water-deprivation:
  name: Dilute urine despite water deprivation
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - urine osmolality {does not|fails to} {increase|rise|change}
    - urine osmolality {remains|stays} {low|unchanged}
    - urine remains dilute
    - urine stays dilute
    - "{abnormal|positive} water deprivation test"
    - "{no|little|minimal} {change|rise} urine osmolality"
    - "{osmolality|osmolarity} {unchanged|remains low} {deprivation|restriction}"

fasting-symptoms:
  name: Symptoms brought on by fasting
  kind: symptom
  background: 0.002
  wordings:
    - fasting hypoglycemia
    - "{occur|happen|episodes} misses {lunch|breakfast|dinner}"
    - "{occur|happen} before {he|she} eats"
    - "{occur|happen} {before breakfast|before meals|when fasting|after fasting|skips meal|missed meal|when hungry}"
    - "{symptoms|episodes|spells} {fasting|before breakfast|before meals|skipping meals|missed meal}"

fdg-avid-lesion:
  name: FDG-avid lesion on PET
  kind: costly-test
  background: 0.003
  wordings:
    - "hypermetabolic {lesion|mass|nodes}"
    - "{increased|intense} FDG uptake"
    - SUVmax
    - PET-avid
    - FDG-avid
    - "{abnormal|avid} {FDG|fluorodeoxyglucose} {uptake|accumulation}"
    - high FDG accumulation
    - high fluorodeoxyglucose uptake
    - high fluorodeoxyglucose accumulation
    - "PET {increased|intense} uptake"
    - increased metabolic activity PET
    - hypermetabolism PET
    - standardized uptake value
    - SUV max

frontal-bossing:
  name: Frontal bossing
  hpo: HP:0002007
  kind: sign
  background: 0.0005
  wordings:
    - "{prominent|protruding|enlarged} {forehead|brow|supraorbital ridges|frontal bones}"

fruity-breath:
  name: Fruity breath
  kind: sign
  background: 0.0005
  wordings:
    - breath smells {sweet|fruity|acetone}
    - breath {nail polish|pear drops}
    - fruity {odor|smell}
    - "{acetone|ketotic} {breath|odor}"
    - "{sweet|sweet-smelling|fruit-like} breath"

goiter:
  name: Goiter
  hpo: HP:0000853
  kind: sign
  background: 0.008
  wordings:
    - anterior neck swelling
    - thyroid fullness
    - thyroid {twice|times} normal size
    - thyromegaly
    - visible thyroid
    - "{enlarged|swollen|prominent} thyroid"
    - "{swelling|fullness|enlargement} front of {neck|throat}"
    - "{enlarged|enlarging|bigger} neck front"
    - "{collar|necklace} {feels tight|tighter} neck"
    - "collars {seem|getting} tighter"
    - "lower neck {full|fullness}"
    - "{swelling|bulge} base of throat"

granulomatous-thyroiditis:
  name: Granulomatous thyroid inflammation
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - giant cells colloid
    - thyroid {giant cells|granulomas}

hard-thyroid-nodule:
  name: Hard thyroid nodule
  is_a: [thyroid-nodule]
  kind: sign
  background: {rate: 0.00015622144539317146, basis: derived}
  wordings:
    - hard thyroid mass
    - "{firm|fixed|irregular} thyroid {nodule|mass}"

heat-intolerance:
  name: Heat intolerance
  hpo: HP:0002046
  kind: symptom
  background: 0.004
  wordings:
    - cannot {tolerate|stand} {heat|warm weather}
    - feels hot even
    - feels overheated
    - feels {hot|warm} {all the time|when others}
    - feels {unusually|excessively|too|uncomfortably} {hot|warm}
    - hot when {everyone|others} {comfortable|cold}
    - is always warm
    - lowers thermostat
    - prefers {cold|cool|cooler} {weather|rooms|temperatures}
    - turns thermostat down
    - warmer than {others|usual}
    - wears {shorts|t-shirt|light clothing} {winter|cold weather}
    - "{always|constantly} {feels hot|feels warm|hot}"
    - "{sensitivity|intolerant} to heat"
    - "{sleeps with|needs|uses} fan winter"
    - "{throws|kicks} off {covers|blankets} hot"
    - "{uncomfortable|bothered} {warm rooms|warm weather|hot weather|heat}"
    - hot all the time
    - unable to bear heat
    - windows open in winter hot
    - "{boiling|roasting} when others {cold|comfortable}"

heterogeneous-thyroid:
  name: Heterogeneous thyroid on ultrasound
  kind: costly-test
  background: 0.005
  wordings: ["heterogeneous thyroid echotexture", "diffusely hypoechoic thyroid", "thyroid pseudonodules"]

high-17-hydroxyprogesterone:
  name: Elevated 17-hydroxyprogesterone
  kind: routine-test
  background: 0.0001
  wordings:
    - "{elevated|high|raised} {17-OHP|17-OH progesterone}"

high-amh:
  name: Elevated anti-Mullerian hormone
  kind: routine-test
  background: 0.0003
  wordings:
    - "{elevated|high} AMH"

high-androgens:
  name: Elevated androgens
  hpo: HP:0030348
  kind: routine-test
  background: 0.001
  wordings:
    - "{elevated|high|raised} {testosterone|androstenedione}"
    - hyperandrogenemia

high-ca-15-3:
  name: Elevated CA 15-3
  kind: routine-test
  background: 0.0003
  wordings:
    - "{high|raised} CA 15-3"

high-calcitonin:
  name: Elevated calcitonin
  hpo: HP:0003528
  kind: routine-test
  background: 0.0001
  wordings:
    - hypercalcitoninemia
    - "{high|raised} calcitonin"

high-chromogranin:
  name: Elevated chromogranin A
  kind: routine-test
  background: 0.0003
  wordings:
    - "{high|raised} serum chromogranin"

high-dheas:
  name: Elevated DHEA sulfate
  is_a: [high-androgens]
  kind: routine-test
  background: 0.0003
  wordings:
    - "{elevated|high|raised} {DHEAS|DHEA-S|dehydroepiandrosterone}"

high-dose-dexamethasone-nonsuppression:
  name: Cortisol unsuppressed by high-dose dexamethasone
  is_a: [failed-dexamethasone-suppression]
  kind: routine-test
  background: 0.0001
  wordings:
    - absent petrosal ACTH gradient

high-estradiol:
  name: Elevated estradiol
  kind: routine-test
  background: 0.0003
  wordings:
    - "{high|raised|elevated} {estrogen|estradiol}"
    - hyperestrogenism

high-glucagon:
  name: Elevated glucagon
  kind: routine-test
  background: 0.0001
  wordings:
    - hyperglucagonemia
    - "{high|raised} glucagon"

high-gonadotropins:
  name: Elevated FSH or LH
  hpo: HP:0000837
  kind: routine-test
  background: 0.002
  exclusive: [gonadotropins]
  wordings:
    - "{elevated|high|raised} {FSH|LH|gonadotropins|follicle-stimulating hormone}"
    - hypergonadotropic

high-he4:
  name: Elevated HE4
  kind: routine-test
  background: 0.0003
  wordings:
    - high ROMA score

high-igf2-ratio:
  name: High ratio of IGF-2 to IGF-1
  kind: costly-test
  background: 0.0001
  wordings:
    - elevated IGF-2
    - big IGF-II

high-inhibin:
  name: Elevated inhibin
  kind: routine-test
  background: 0.0001
  wordings:
    - "{high|raised} inhibin"

high-lh-fsh-ratio:
  name: High ratio of LH to FSH
  kind: routine-test
  background: 0.0003
  wordings:
    - "{elevated|increased} LH/FSH ratio"

high-nse:
  name: Elevated neuron-specific enolase
  kind: routine-test
  background: 0.0003
  wordings:
    - "{elevated|high|raised} {NSE|ProGRP}"

high-pivka:
  name: Elevated des-gamma-carboxyprothrombin
  kind: routine-test
  background: 0.0003
  wordings:
    - "{elevated|high} PIVKA"

high-radioiodine-uptake:
  name: Increased radioiodine uptake
  hpo: HP:0031220
  kind: costly-test
  background: {rate: 0.0003779503744871253, basis: derived}
  measured:
    radioiodine-uptake: {from: 36}
  wordings:
    - diffuse radioiodine uptake
    - increased RAIU
    - uptake scan increased uptake
    - toxic nodule
    - "{increased|diffuse|homogeneous} uptake {I-123|thyroid scintigraphy|thyroid scan}"
    - "{increased|diffuse} {radioactive iodine|iodine|thyroid|technetium thyroid} uptake"

high-scc-antigen:
  name: Elevated squamous cell carcinoma antigen
  kind: routine-test
  background: 0.0003
  wordings:
    - "elevated {SCC antigen|CYFRA}"

high-thyroglobulin:
  name: Elevated thyroglobulin
  kind: routine-test
  background: 0.0003
  wordings:
    - "{high|raised} thyroglobulin"

high-urine-hva:
  name: Elevated homovanillic acid
  kind: routine-test
  background: 0.0001
  wordings:
    - "{elevated|high|raised} HVA"

high-vip:
  name: Elevated vasoactive intestinal peptide
  kind: routine-test
  background: 0.0001
  wordings:
    - "{elevated|high|raised} VIP"

hot-thyroid-nodule:
  name: Hot thyroid nodule
  is_a: [high-radioiodine-uptake, thyroid-nodule]
  kind: costly-test
  background: 0.0003
  wordings:
    - patchy thyroid uptake
    - hot nodules
    - hyperfunctioning nodules
    - autonomous nodules

hypervascular-thyroid:
  name: Increased thyroid blood flow
  kind: costly-test
  background: 0.0005
  wordings: ["thyroid inferno", "hypervascular thyroid", "increased thyroid vascularity"]

ice-water-craving:
  name: Craving for cold water
  is_a: [polydipsia]
  kind: symptom
  background: {rate: 0.00012062698381008497, basis: derived}
  wordings:
    - "{craves|prefers} {ice|cold|ice-cold} {water|drinks}"

large-heterogeneous-adrenal-mass:
  name: Large heterogeneous adrenal mass
  is_a: [adrenal-mass, heterogeneous-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{heterogeneous|necrotic|huge} {adrenal|suprarenal} {mass|tumor}"

lenticonus:
  name: Lenticonus or fleck retinopathy
  hpo: HP:0001142
  kind: sign
  background: 0.0001
  wordings: ["lenticonus", "dot-and-fleck retinopathy", "perimacular flecks"]

lipemia-retinalis:
  name: Lipemia retinalis
  hpo: HP:0000660
  is_a: [very-high-triglycerides]
  kind: sign
  background: 0.0001
  wordings: ["{creamy|milky} retinal vessels"]

lipemic-serum:
  name: Creamy appearance of the serum
  hpo: HP:0031028
  is_a: [very-high-triglycerides]
  kind: routine-test
  background: 0.0003
  wordings:
    - milky sample
    - lactescent blood
    - lactescent serum
    - lactescent plasma
    - lactescent sample
    - lipemic sample
    - chylomicronemia
    - lipemic serum
    - milky blood
    - milky serum
    - milky plasma
    - lipemic blood
    - lipemic plasma

lipid-rich-adrenal-nodule:
  name: Lipid rich adrenal nodule
  is_a: [adrenal-mass]
  kind: costly-test
  background: 0.002
  wordings:
    - "adrenal {low attenuation|rapid washout|signal drop}"
    - lipid-rich adrenal

low-alkaline-phosphatase:
  name: Low alkaline phosphatase
  hpo: HP:0003282
  kind: routine-test
  background: {rate: 0.00147, source: NHANES 2007-2008, n: 5568}  # written as 0.002
  measured:
    alkaline-phosphatase: [{below: 25}]
  wordings:
    - low ALP

low-amh:
  name: Low anti-Mullerian hormone
  kind: routine-test
  background: 0.0003
  wordings:
    - "{low|undetectable} AMH"

low-estradiol:
  name: Low estradiol
  kind: routine-test
  background: 0.002
  wordings:
    - low estrogen
    - hypoestrogenism
    - undetectable estradiol

low-gonadotropins:
  name: Low FSH and LH
  kind: routine-test
  background: 0.001
  exclusive: [gonadotropins]
  wordings:
    - "{low|suppressed|undetectable} {FSH|LH|gonadotropins|luteinizing hormone}"
    - hypogonadotropic

low-igf-1:
  name: Low insulin-like growth factor 1
  kind: routine-test
  background: 0.0003
  measured:
    igf-1: [{below: 50}]
  wordings:
    - "{low|reduced} IGF-1"

low-prolactin:
  name: Low prolactin
  kind: routine-test
  background: 0.0002
  wordings:
    - hypoprolactinemia
    - undetectable prolactin

low-radioiodine-uptake:
  name: Decreased radioiodine uptake
  kind: costly-test
  background: {rate: 0.00020932805789049334, basis: derived}
  measured:
    radioiodine-uptake: {below: 8}
  wordings:
    - decreased RAIU
    - uptake scan {decreased|absent|minimal} uptake
    - "{absent|minimal|suppressed} radioiodine uptake"
    - "{decreased|absent|minimal|negligible} uptake {I-123|thyroid scintigraphy|thyroid scan}"
    - "{decreased|absent|minimal|suppressed} {radioactive iodine|iodine|thyroid} uptake"

low-thyroglobulin:
  name: Suppressed thyroglobulin
  kind: routine-test
  background: 0.0003
  wordings:
    - low thyroglobulin

lymphocytic-thyroiditis:
  name: Lymphocytic thyroid infiltrate
  kind: invasive
  background: {rate: 0.0005256579247598763, basis: derived}
  wordings:
    - Hurthle cells
    - lymphocytic infiltration germinal centers
    - thyroid germinal centers

mibg-uptake:
  name: MIBG uptake
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - chromaffin cells
    - metaiodobenzylguanidine uptake
    - positive MIBG

moon-face:
  name: Moon face
  hpo: HP:0500011
  kind: sign
  background: 0.001
  wordings:
    - cushingoid
    - face looks full
    - face {filled out|puffed out|chubby}
    - facial {fullness|rounding}
    - round face
    - "{moon-shaped|moon-like|fuller|rounder|plump} face"
    - "face {become|became} round"
    - chipmunk cheeks weight

multinodular-goiter:
  name: Multinodular goiter
  hpo: HP:0005987
  is_a: [goiter]
  kind: sign
  background: 0.003
  wordings:
    - multiple thyroid nodules
    - "{multinodular|lumpy|bosselated} thyroid"

myxedema:
  name: Myxedema
  kind: sign
  background: 0.002
  wordings:
    - doughy skin
    - myxedematous

neuroendocrine-tumor:
  name: Neuroendocrine tumor on imaging or biopsy
  kind: costly-test
  background: {rate: 0.00012463459641087936, basis: derived}
  wordings:
    - salt-and-pepper chromatin
    - "{neuroendocrine|islet cell|carcinoid} tumor"
    - "{octreotide|somatostatin receptor|DOTATATE} {uptake|avid|positive}"

papillary-cytology:
  name: Papillary thyroid cytology
  kind: invasive
  background: {rate: 0.0001007313091601385, basis: derived}
  wordings:
    - intranuclear {pseudoinclusions|cytoplasmic inclusions}
    - nuclear {grooves|pseudoinclusions}
    - nuclei central clearing
    - Orphan Annie
    - papillae fibrovascular cores
    - papillary {architecture|structures|fronds} thyroid
    - "{grooved|overlapping|empty} nuclei"
    - "{ground-glass|empty-appearing|optically clear} nuclei"
    - "{lamellated|laminated|concentrically} calcified"
    - papillary thyroid carcinoma on biopsy
    - papillary carcinoma on biopsy

parathyroid-adenoma:
  name: Parathyroid adenoma on imaging
  kind: costly-test
  background: {rate: 0.0001094374856870203, basis: derived}
  wordings:
    - enlarged parathyroid
    - parathyroid {adenoma|mass|nodule|hyperplasia}
    - sestamibi {uptake|positive|focus}

pellagra:
  name: Pellagra
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - Casal necklace
    - niacin deficiency

pituitary-blood:
  name: Blood in the pituitary on imaging
  kind: costly-test
  background: 0.0001
  wordings: ["{intrasellar|sellar} hemorrhage", "hemorrhagic {sellar|pituitary} {mass|lesion|macroadenoma}"]

pituitary-mass:
  name: Pituitary mass
  kind: costly-test
  background: 0.001
  wordings:
    - macroadenoma
    - microadenoma
    - pituitary {adenoma|macroadenoma|microadenoma|tumor|lesion|enlargement}
    - "{compression|abutting} optic chiasm"
    - "{enlarged|mass} sella"
    - "{lesion|tumor} sella"
    - "{sellar|suprasellar|intrasellar} {mass|lesion|tumor}"
    - "{mass|lesion} {sella turcica|pituitary fossa}"
    - "sellar {expansion|enlargement|floor erosion}"
    - "{enlarged|bulky} pituitary"
    - Knosp

pituitary-stalk-lesion:
  name: Pituitary stalk abnormality
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - thickened {pituitary stalk|infundibulum}
    - "{absent|loss of} pituitary bright spot"

polydipsia:
  name: Polydipsia
  hpo: HP:0001959
  kind: symptom
  background: 0.008
  wordings:
    - constantly drinking water
    - drinking {more|a lot of|large amounts of|excessive|liters of|gallons of} {water|fluids}
    - drinking {water|fluids} {excessively|constantly|frequently|all the time}
    - drinks large volumes of water
    - drinks {10|12|15|20} glasses of water
    - drinks {4|5|6|7|8|10} {L|liters}
    - increased {water|fluid} intake
    - thirst
    - thirsty
    - unable get enough drink
    - unquenchable
    - "{always|constantly} {drinking|wants drink} {fluids|juice|soda}"
    - "{excessive|frequent} {water intake|fluid intake}"
    - "{gallon|4 liters|5 liters|6 liters} of water {day|daily}"
    - drinking loads of water
    - "{jug|pitcher|gallon} of water {bedside|everywhere}"
    - drinks {plenty|lots} of water thirst
    - "{gulping|guzzling|chugging} water"
    - drinking from tap at night
    - parched however much drinks

positive-supervised-fast:
  name: Hypoglycemia during a supervised fast
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{positive|hypoglycemia} {72-hour|48-hour|supervised|prolonged} fast"

pressor-crisis-trigger:
  name: Blood pressure surge with anesthesia or manipulation
  kind: history
  background: {rate: 0.0001, basis: derived}
  wordings:
    - blood pressure {rose|rises|surged} induction anesthesia
    - "{hypertensive crisis|blood pressure spike|severe hypertension} {anesthesia|induction|micturition|palpation}"

pretibial-myxedema:
  name: Pretibial myxedema
  hpo: HP:0200028
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - thyroid acropachy
    - "{thyroid|infiltrative|Graves} dermopathy"
    - "{waxy|indurated|thickened} {plaques|skin} {shins|pretibial}"

prognathism:
  name: Prognathism
  hpo: HP:0000303
  kind: sign
  background: 0.0005
  wordings:
    - diastema
    - increased interdental space
    - jutting {jaw|chin}
    - macrognathia
    - underbite
    - "{protruding|prominent|enlarged} {jaw|mandible|chin}"
    - "{protrusion|overgrowth} {jaw|mandible}"
    - "{teeth|incisors} {spread apart|separated}"
    - "{widely spaced|gaps between|spaces between|increased spacing} teeth"

provoked-flushing:
  name: Flushing brought on by alcohol, food or stress
  is_a: [flushing]
  kind: symptom
  background: 0.002
  wordings:
    - flushing {triggered|provoked|precipitated|worse|after} {alcohol|wine|meals|eating|stress|cheese}
    - "{flushes|blushes|facial redness} {wine|spicy food|hot drinks}"

pubertal-lh-response:
  name: Pubertal lh response
  kind: routine-test
  background: 0.0001
  wordings:
    - pubertal response GnRH
    - GnRH stimulation test positive

rapidly-growing-thyroid-mass:
  name: Rapidly growing thyroid mass
  is_a: [neck-mass, rapidly-growing-mass]
  kind: sign
  background: 0.0001
  wordings:
    - "rapidly {enlarging|growing} {thyroid|goiter}"
    - "extrathyroidal {extension|invasion}"

relief-with-sugar:
  name: Symptoms relieved by sugar
  kind: symptom
  background: 0.001
  wordings:
    - eats frequently to {prevent|avoid}
    - feels better after {snack|juice|candy}
    - Whipple triad
    - "{episodes|spells|confusion} {resolve|improve|relieved} {eating|food}"
    - "{feels|felt} better after {eating|snack|juice|meal} {shaky|sweating|confusion}"
    - "{frequent|constant} snacking"
    - go away {sugar|glucose|dextrose|juice|candy|sweets|soda}
    - subside {sugar|glucose|dextrose|juice|candy|sweets|soda}
    - disappear {sugar|glucose|dextrose|juice|candy|sweets|soda}
    - recovers {sugar|glucose|dextrose|juice|candy|sweets|soda}
    - abate {sugar|glucose|dextrose|juice|candy|sweets|soda}
    - "{keeps|carries} {candy|snacks|sweets|juice} {episodes|bed|prevent}"
    - "{symptoms|episodes|spells} {resolve|subside} {eating|snack}"
    - "better {dextrose|juice|candy|sweets|soda}"
    - "{relieved|resolve} {sugar|glucose|dextrose|juice|candy|sweets|soda}"
    - "improve {dextrose|juice|candy|sweets|soda}"
    - "{symptoms|episodes|confusion} improve {glucose|sugar}"
    - better after glucose
    - "{sweating|tremor|shakiness} improve {glucose|sugar}"

retrosternal-goiter:
  name: Thyroid extending behind the sternum
  is_a: [goiter]
  kind: costly-test
  background: 0.0003
  wordings:
    - "{substernal|intrathoracic} {goiter|thyroid}"

salt-craving:
  name: Salt craving
  hpo: HP:0030083
  kind: symptom
  background: 0.0005
  wordings:
    - adds salt everything
    - craves salt
    - craves salty
    - craves {pickles|chips|pretzels}
    - drinks pickle juice
    - salt hunger
    - "{desire|urge|preference|appetite} {salty|salt}"
    - "{extra|lots of} salt {all food|everything|every meal}"
    - drinks brine
    - "{licks|spoonfuls} salt"

sellar-cyst:
  name: Cystic lesion of the sella
  is_a: [pituitary-mass]
  kind: costly-test
  background: 0.0002
  wordings:
    - "cystic {sellar|intrasellar|pituitary} {lesion|mass}"
    - intracystic waxy nodule

small-pituitary:
  name: Small pituitary gland
  hpo: HP:0012506
  kind: costly-test
  background: 0.001
  wordings: ["pituitary {hypoplasia|atrophy}", "{hypoplastic|atrophic|flattened} pituitary"]

somatostatin-receptor-uptake:
  name: Uptake on somatostatin receptor imaging
  is_a: [neuroendocrine-tumor]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{DOTATOC|DOTANOC|Octreoscan} {uptake|avid|positive}"

sparse-body-hair:
  name: Loss of axillary and pubic hair
  kind: sign
  background: 0.002
  wordings:
    - "{sparse|decreased|loss of|thinning|scant} {axillary|pubic|body} hair"

sulfonylurea-screen:
  name: Positive sulfonylurea screen
  kind: routine-test
  background: 0.0001
  wordings:
    - sulfonylurea detected

suspicious-thyroid-ultrasound:
  name: Suspicious thyroid nodule on ultrasound
  is_a: [thyroid-nodule]
  kind: costly-test
  background: {rate: 0.000250042481138424, basis: derived}
  wordings:
    - hypoechoic thyroid {nodule|mass}
    - hypoechoic {nodule|lesion} {microcalcifications|calcifications|irregular margins}
    - nodule punctate echogenic foci
    - solid hypoechoic nodule
    - taller than wide
    - "{thyroid|nodule} microcalcifications"

tender-thyroid:
  name: Tender thyroid
  kind: sign
  background: 0.0005
  wordings:
    - anterior neck {pain|tenderness}
    - neck pain radiating {jaw|ear}
    - painful neck swelling
    - painful thyroid
    - tender thyroid gland
    - "{pain|tenderness} front of neck"
    - "{tender|painful} goiter"

thyroid-bruit:
  name: Thyroid bruit
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - "{bruit|thrill|hum} over {thyroid|goiter}"

thyroid-nodule:
  name: Thyroid nodule
  hpo: HP:0025388
  kind: sign
  background: 0.006
  wordings:
    - solitary neck nodule
    - thyroid {lesion|tumor}
    - thyroid {mass|lump}
    - "{lump|nodule|mass} {beside|next to|lateral to} trachea"
    - "{lump|nodule|mass} {front of neck|anterior neck}"
    - "{lump|nodule} below Adam's apple"
    - "{moves|rises|elevates} with {swallowing|deglutition}"
    - "{nodule|mass|lump} moves with swallowing"
    - "{nodule|mass} thyroid lobe"

thyroid-tissue-elsewhere:
  name: Thyroid tissue outside the gland
  kind: invasive
  background: 0.0001
  wordings:
    - ectopic thyroid follicles
    - thyroid tissue base of tongue
    - "{iodine|pertechnetate|technetium} uptake base of tongue"

tumor-hcg:
  name: hCG raised outside pregnancy
  kind: routine-test
  background: 0.0003
  wordings:
    - "{persistent|plateauing|rising} hCG after {evacuation|delivery}"
    - tumor markers hCG elevated

very-high-hcg:
  name: "hCG of 100,000 or more"
  is_a: [positive-pregnancy-test]
  sex: female
  kind: routine-test
  background: 0.0003
  measured:
    hcg: [{from: 100000, sex: female}]
  wordings:
    - "markedly elevated {hCG|beta-hCG}"

very-high-ldl:
  name: LDL cholesterol of 190 mg/dL or more
  is_a: [high-cholesterol]
  kind: routine-test
  background: 0.003
  measured:
    ldl: [{from: 190}]
  wordings:
    - markedly elevated LDL

very-high-prolactin:
  name: Prolactin of 200 ng/mL or more
  is_a: [high-prolactin]
  kind: routine-test
  background: 0.0003
  measured:
    prolactin: [{from: 200}]
  wordings:
    - markedly elevated prolactin
