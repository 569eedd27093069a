// input cotangent: normal 0 1
// input x: normal 0 1
// input up: normal 0 0.289
// input down: normal 0 0.174
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<9x7xbf16>, %arg1: tensor<9x12xbf16>, %arg2: tensor<12x33xf32>, %arg3: tensor<33x7xf32>) -> (tensor<9x12xbf16> {jax.result_info = "result[0]"}, tensor<12x33xf32> {jax.result_info = "result[1]"}, tensor<33x7xf32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.convert %arg2 : (tensor<12x33xf32>) -> tensor<12x33xbf16>
    %1 = stablehlo.dot_general %arg1, %0, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<9x12xbf16>, tensor<12x33xbf16>) -> tensor<9x33xbf16>
    %cst = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<9x33xbf16>
    %3 = stablehlo.multiply %2, %1 : tensor<9x33xbf16>
    %4 = stablehlo.negate %1 : tensor<9x33xbf16>
    %cst_0 = stablehlo.constant dense<7.070310e-01> : tensor<bf16>
    %5 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<9x33xbf16>
    %6 = stablehlo.multiply %4, %5 : tensor<9x33xbf16>
    %7 = chlo.erfc %6 : tensor<9x33xbf16> -> tensor<9x33xbf16>
    %8 = chlo.square %6 : tensor<9x33xbf16> -> tensor<9x33xbf16>
    %9 = stablehlo.negate %8 : tensor<9x33xbf16>
    %10 = stablehlo.exponential %9 : tensor<9x33xbf16>
    %11 = stablehlo.multiply %3, %7 : tensor<9x33xbf16>
    %12 = stablehlo.convert %arg3 : (tensor<33x7xf32>) -> tensor<33x7xbf16>
    %13 = stablehlo.dot_general %11, %12, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<9x33xbf16>, tensor<33x7xbf16>) -> tensor<9x7xbf16>
    %14 = stablehlo.dot_general %arg0, %11, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<9x7xbf16>, tensor<9x33xbf16>) -> tensor<7x33xbf16>
    %15 = stablehlo.transpose %14, dims = [1, 0] : (tensor<7x33xbf16>) -> tensor<33x7xbf16>
    %16 = stablehlo.dot_general %arg0, %12, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<9x7xbf16>, tensor<33x7xbf16>) -> tensor<9x33xbf16>
    %17 = stablehlo.convert %15 : (tensor<33x7xbf16>) -> tensor<33x7xf32>
    %18 = stablehlo.multiply %3, %16 : tensor<9x33xbf16>
    %19 = stablehlo.multiply %16, %7 : tensor<9x33xbf16>
    %cst_1 = stablehlo.constant dense<-1.125000e+00> : tensor<bf16>
    %20 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<bf16>) -> tensor<9x33xbf16>
    %21 = stablehlo.multiply %20, %18 : tensor<9x33xbf16>
    %22 = stablehlo.multiply %21, %10 : tensor<9x33xbf16>
    %cst_2 = stablehlo.constant dense<7.070310e-01> : tensor<bf16>
    %23 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<bf16>) -> tensor<9x33xbf16>
    %24 = stablehlo.multiply %22, %23 : tensor<9x33xbf16>
    %25 = stablehlo.negate %24 : tensor<9x33xbf16>
    %cst_3 = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
    %26 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<bf16>) -> tensor<9x33xbf16>
    %27 = stablehlo.multiply %26, %19 : tensor<9x33xbf16>
    %28 = stablehlo.add %25, %27 : tensor<9x33xbf16>
    %29 = stablehlo.dot_general %28, %arg1, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<9x33xbf16>, tensor<9x12xbf16>) -> tensor<33x12xbf16>
    %30 = stablehlo.transpose %29, dims = [1, 0] : (tensor<33x12xbf16>) -> tensor<12x33xbf16>
    %31 = stablehlo.dot_general %28, %0, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<9x33xbf16>, tensor<12x33xbf16>) -> tensor<9x12xbf16>
    %32 = stablehlo.convert %30 : (tensor<12x33xbf16>) -> tensor<12x33xf32>
    return %31, %32, %17 : tensor<9x12xbf16>, tensor<12x33xf32>, tensor<33x7xf32>
  }
}
