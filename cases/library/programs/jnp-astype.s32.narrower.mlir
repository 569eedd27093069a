// input x: ordinary
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<23xi32>) -> (tensor<23xui8> {jax.result_info = "result[0]"}, tensor<23xf32> {jax.result_info = "result[1]"}, tensor<23xi1> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.convert %arg0 : (tensor<23xi32>) -> tensor<23xui8>
    %1 = stablehlo.convert %arg0 : (tensor<23xi32>) -> tensor<23xi16>
    %2 = stablehlo.convert %1 : (tensor<23xi16>) -> tensor<23xf32>
    %c = stablehlo.constant dense<256> : tensor<i32>
    %3 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<23xi32>
    %4 = stablehlo.and %arg0, %3 : tensor<23xi32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %5 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<23xi32>
    %6 = stablehlo.compare NE, %4, %5, SIGNED : (tensor<23xi32>, tensor<23xi32>) -> tensor<23xi1>
    %7 = stablehlo.convert %6 : tensor<23xi1>
    return %0, %2, %7 : tensor<23xui8>, tensor<23xf32>, tensor<23xi1>
  }
}
