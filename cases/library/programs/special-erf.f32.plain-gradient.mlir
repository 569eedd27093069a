// input cotangent: normal 0 1
// input x: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13xf32>, %arg1: tensor<13xf32>) -> (tensor<13xf32> {jax.result_info = "result[0]"}) {
    %0 = chlo.erf %arg1 : tensor<13xf32> -> tensor<13xf32>
    %1 = chlo.square %arg1 : tensor<13xf32> -> tensor<13xf32>
    %2 = stablehlo.negate %1 : tensor<13xf32>
    %3 = stablehlo.exponential %2 : tensor<13xf32>
    %4 = chlo.erfc %arg1 : tensor<13xf32> -> tensor<13xf32>
    %5 = chlo.square %arg1 : tensor<13xf32> -> tensor<13xf32>
    %6 = stablehlo.negate %5 : tensor<13xf32>
    %7 = stablehlo.exponential %6 : tensor<13xf32>
    %cst = stablehlo.constant dense<1.12837923> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %9 = stablehlo.multiply %8, %arg0 : tensor<13xf32>
    %10 = stablehlo.multiply %9, %3 : tensor<13xf32>
    return %10 : tensor<13xf32>
  }
}
