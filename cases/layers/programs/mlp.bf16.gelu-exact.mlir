// input x: normal 0 1
// input up: normal 0 0.289
// input down: normal 0 0.174
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<9x12xbf16>, %arg1: tensor<12x33xf32>, %arg2: tensor<33x7xf32>) -> (tensor<9x7xbf16> {jax.result_info = "result"}) {
    %0 = stablehlo.convert %arg1 : (tensor<12x33xf32>) -> tensor<12x33xbf16>
    %1 = stablehlo.dot_general %arg0, %0, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<9x12xbf16>, tensor<12x33xbf16>) -> tensor<9x33xbf16>
    %cst = stablehlo.constant dense<5.000000e-01> : tensor<bf16>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<9x33xbf16>
    %3 = stablehlo.multiply %2, %1 : tensor<9x33xbf16>
    %4 = stablehlo.negate %1 : tensor<9x33xbf16>
    %cst_0 = stablehlo.constant dense<7.070310e-01> : tensor<bf16>
    %5 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<9x33xbf16>
    %6 = stablehlo.multiply %4, %5 : tensor<9x33xbf16>
    %7 = chlo.erfc %6 : tensor<9x33xbf16> -> tensor<9x33xbf16>
    %8 = stablehlo.multiply %3, %7 : tensor<9x33xbf16>
    %9 = stablehlo.convert %arg2 : (tensor<33x7xf32>) -> tensor<33x7xbf16>
    %10 = stablehlo.dot_general %8, %9, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<9x33xbf16>, tensor<33x7xbf16>) -> tensor<9x7xbf16>
    return %10 : tensor<9x7xbf16>
  }
}
