// input x: ordinary
// input y: whole -128 127
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<19xui8>, %arg1: tensor<19xi8>) -> (tensor<19xi16> {jax.result_info = "result[0]"}, tensor<19xi1> {jax.result_info = "result[1]"}, tensor<19xf32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.convert %arg0 : (tensor<19xui8>) -> tensor<19xi16>
    %1 = stablehlo.convert %arg1 : (tensor<19xi8>) -> tensor<19xi16>
    %2 = stablehlo.add %0, %1 : tensor<19xi16>
    %3 = stablehlo.convert %arg0 : (tensor<19xui8>) -> tensor<19xi16>
    %4 = stablehlo.convert %arg1 : (tensor<19xi8>) -> tensor<19xi16>
    %5 = stablehlo.compare LT, %3, %4, SIGNED : (tensor<19xi16>, tensor<19xi16>) -> tensor<19xi1>
    %6 = stablehlo.convert %arg0 : (tensor<19xui8>) -> tensor<19xf32>
    %cst = stablehlo.constant dense<5.000000e-01> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<19xf32>
    %8 = stablehlo.multiply %6, %7 : tensor<19xf32>
    return %2, %5, %8 : tensor<19xi16>, tensor<19xi1>, tensor<19xf32>
  }
}
